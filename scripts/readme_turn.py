"""`make pictures`: a turn for the READMEs, photographed from the real bot on the demo's page.

It needs Chromium.
"""

import asyncio
import io
import shutil
import tempfile
from pathlib import Path

import simcord
from msgspec.structs import replace
from PIL import Image
from playwright.async_api import async_playwright

from bot.chat.client import NarBot
from bot.settings import Settings
from bot.tables import turns
from bot.tables.lobby import NewTableOptions, Place
from bot.tables.model import Pace, Person, Table
from engine.cards.sets import DEFAULT_SET, builtin_cards
from engine.game.state import ActionKind
from engine.game.views import own_view
from engine.players import Level, choose
from render.text.words import Words
from scripts.readme_pictures import FOLDER, NAMES

OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
PHONE_WIDTH, GAP = 420, 16
FROM_ROUND = 8


def until_a_card_is_laid(table: Table) -> Table:
    """Play on to a turn in which the first person's best move is to lay a card."""
    while True:
        game = table.running()
        action, seat = choose(own_view(game), Level.NORMAL), table.seats[game.to_move]
        after = turns.move(table, Person(seat.user or 0, seat.name), action)
        laid = len(after.running().players[game.to_move].front) > len(game.current.front)
        if laid and seat.user == table.host and game.round >= FROM_ROUND and not game.turn.begun:
            return replace(table, undo=None)
        table = after


async def photograph(language: str, folder: Path) -> list[bytes]:
    """The board that calls a player, their panel, and the board after one tap."""
    cards, words = builtin_cards(DEFAULT_SET), Words(language)
    bot = NarBot(Settings(database=folder / f"{language}.db"), cards, shard_count=1)
    async with simcord.run(bot, settle_timeout=10) as env, async_playwright() as playwright:
        env.backend.bot_user.name = "Nar"
        guild = env.create_guild("Nar")
        channel = guild.create_text_channel("nar")
        members = [guild.add_member(env.create_user(name)) for name in NAMES[language][:2]]
        people = [Person(member.id, member.name) for member in members]
        options = NewTableOptions(
            cards=cards, language=language, pace=Pace.NONE, start=True, seed="01" * 32
        )
        table = await bot.app.tables.open("turn", people, Place(guild.id, channel.id), options)
        table = await bot.app.tables.change(table.id, until_a_card_is_laid)
        await bot.app.presenter.show(table.id)
        seen = own_view(table.running())
        card = words.card(seen.cards[choose(seen, Level.NORMAL).card])

        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=OFFLINE
        )
        page = await browser.new_page(viewport={"width": PHONE_WIDTH, "height": 1600})
        shots = []
        async with env.preview(channel, viewers=members[:1], layout="channel") as preview:
            await page.goto(preview.url)
            log = page.get_by_role("log")

            async def shoot(button: str) -> None:
                message = log.get_by_role("article").filter(
                    has=page.get_by_role("button", name=button)
                )
                await message.last.wait_for()
                await page.wait_for_timeout(2000)  # for its picture
                shots.append(await message.last.screenshot())

            my_turn, play = (
                words("button-my-turn"),
                words(f"button-move-{ActionKind.PLAY}", card=card),
            )
            await shoot(my_turn)
            await log.get_by_role("button", name=my_turn).click()
            await shoot(play)
            await log.get_by_role("button", name=play).click()
            await log.get_by_role("button", name=words("button-refresh")).wait_for()
            await shoot(my_turn)
        await browser.close()
        await bot.stop_app()
    return shots


def side_by_side(shots: list[Image.Image], *, rtl: bool) -> Image.Image:
    """The two boards one above the other, beside the panel."""
    before, panel, after = shots
    size = (
        2 * panel.width + 3 * GAP,
        max(panel.height, before.height + after.height + GAP) + 2 * GAP,
    )
    sheet = Image.new("RGB", size, panel.getpixel((1, panel.height - 2)))
    first, second = (GAP, panel.width + 2 * GAP)[:: -1 if rtl else 1]
    sheet.paste(before, (first, GAP))
    sheet.paste(panel, (second, GAP))
    sheet.paste(after, (first, size[1] - after.height - GAP))
    return sheet


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for language in NAMES:
            shots = asyncio.run(photograph(language, Path(folder)))
            pictures = [Image.open(io.BytesIO(shot)).convert("RGB") for shot in shots]
            side_by_side(pictures, rtl=Words(language).rtl).save(
                FOLDER / f"turn-{language}.png", optimize=True
            )


if __name__ == "__main__":
    main()
