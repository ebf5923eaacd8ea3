"""`make pictures`: a turn for the READMEs, photographed from the real bot in Chromium."""

import asyncio
import io

from PIL import Image

from engine import Play
from engine.game.state import Game
from engine.game.views import own_view
from engine.players import Level, choose
from harness.panel_games import NAMES, simulated, start_game, tap_best_move, turns
from harness.phone import phone
from render.text.words import Words
from scripts.readme_pictures import FOLDER

SCALE, GAP = 2, 24
FROM_ROUND = 8


def lays_a_card(game: Game) -> bool:
    action = choose(own_view(game), Level.NORMAL, len(game.history))
    laid = isinstance(action, Play) and not game.cards[action.card].one_shot
    return laid and game.round >= FROM_ROUND and not game.turn.begun


async def photograph(language: str) -> list[bytes]:
    """A player's panel, and the board after one tap on it."""
    async with simulated() as world:
        viewer, _ = await start_game(world, 2, language=language)
        async for mover, panel in turns(world):
            if mover is viewer and lays_a_card((await world.table()).running()):
                async with phone(world, viewer, SCALE) as screen:
                    before = await (await screen.show(panel)).screenshot()
                    await tap_best_move(world, mover, panel)
                    return [before, await (await screen.show(world.board())).screenshot()]
    raise LookupError("in this deal the player lays no card late enough")


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    size = (sum(shot.width for shot in shots) + GAP, max(shot.height for shot in shots) + 2 * GAP)
    sheet = Image.new("RGB", size, shots[0].getpixel((1, shots[0].height - 2)))
    for place, shot in enumerate(shots):
        sheet.paste(shot, (place * shot.width, GAP))
    return sheet


def main() -> None:
    for language in NAMES:
        shots = asyncio.run(photograph(language))
        pictures = [Image.open(io.BytesIO(shot)).convert("RGB") for shot in shots]
        sheet = side_by_side(pictures[::-1] if Words(language).rtl else pictures)
        sheet.quantize(dither=Image.Dither.NONE).save(
            FOLDER / f"turn-{language}.png", optimize=True
        )


if __name__ == "__main__":
    main()
