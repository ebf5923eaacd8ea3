"""What a host sees of the real `nar run`, and how they close a table."""

import asyncio
import json
import re
import socket

import aiohttp
import pytest

from bot.problem import EXIT_NEEDS_A_PERSON
from bot.version import version
from harness.loopback.model import PATIENCE_SECONDS, Overwrite, Permission

pytestmark = pytest.mark.slow

CLOSED = "The person who runs this bot closed this table."


def link(party):
    return f"https://discord.com/channels/{party.channel.guild.id}/{party.channel.id}"


async def until_status(bot, condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition(status := json.loads((await bot.command("status", "--json"))[1])):
            await asyncio.sleep(0.5)
    return status


async def start_well(bot):
    """Start the bot, and leave every later command without a token."""
    await bot.start()
    del bot.settings["DISCORD_TOKEN"]
    return await until_status(bot, lambda status: status["well"])


async def test_a_stuck_table_is_found_from_its_link_and_leaves_the_bot_well(bot, world, seat):
    party, other = await seat(), await seat()
    await start_well(bot)
    await other.move()
    world.set_overwrite(party.channel, world.bot.id, Overwrite(deny=Permission.ATTACH))
    status = await until_status(bot, lambda status: "Attach Files" in str(status["tables"]))
    table = await party.stored()

    assert [(t["id"], t["link"]) for t in status["tables"]["stuck"]] == [(table.id, link(party))]
    assert status["answers"]["answered"] == 1
    code, said = await bot.command("status")
    assert code == 0 and "2 games and 0 lobbies open, 1 stuck" in said and link(party) in said

    code, said = await bot.command("table", f"{link(party)}/{party.board.id}")
    assert code == 0 and table.id in said
    assert re.search(f"To move: .*{party.mover(table).user.name}\nSince: +\\d+ second", said)
    assert re.search("In the way: The bot lacks Attach Files", said)
    assert table.seed not in said
    assert not any(card.id in said.lower() for each in table.game.players for card in each.hand)
    place = f"(server {party.channel.guild.id}, channel {party.channel.id})"
    assert f"Table {table.id} {place}: stuck" in bot.output
    assert f"Nar {version()} " in bot.output.splitlines()[0] and ": move " not in bot.output

    world.set_overwrite(party.channel, world.bot.id, Overwrite())
    await until_status(bot, lambda status: not status["tables"]["stuck"])


async def test_a_killed_bot_is_noticed_at_once_and_closes_a_table_at_its_next_start(bot, seat):
    party, other = await seat(), await seat()
    settings = dict(bot.settings)
    await start_well(bot)
    await bot.kill()

    code, said = await bot.command("status")
    assert code == 1 and said.startswith("The bot is not running.") and "2 games" in said
    code, said = await bot.command("table", party.table_id, "--close")
    assert code == 0 and "when it next starts" in said and (await party.stored()).open

    bot.settings = settings
    await bot.start()
    await party.channel.until(lambda: CLOSED in party.board.content)
    assert (await other.stored()).open


async def test_a_running_bot_closes_a_table_and_tells_its_channel(bot, seat):
    party = await seat()
    await start_well(bot)
    code, said = await bot.command("table", f"<{link(party)}>", "--close")
    assert code == 0 and "The table is closed" in said
    await party.channel.until(lambda: CLOSED in party.board.content)
    assert f"{(await party.stored()).location}: closed by the bot's host" in bot.output
    assert await bot.stop() == 0
    assert {file.name for file in bot.database.parent.iterdir()} == {"nar.db", "nar.db.lock"}


async def test_a_bot_that_is_off_the_gateway_is_running_but_not_well(bot, world):
    await start_well(bot)
    world.gateway.refuse(times=1000)
    world.gateway.drop()
    status = await until_status(bot, lambda status: not status["well"])
    assert status["running"] and not status["on_gateway"]
    code, said = await bot.command("status")
    assert code == 1 and "not on Discord's gateway" in said


async def test_metrics_are_served_at_a_free_port_and_name_nobody(bot, seat):
    party = await seat()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        bot.settings["NAR_METRICS"] = str(port)
        assert await bot.run_until_it_exits() == EXIT_NEEDS_A_PERSON
        assert f"Cannot serve metrics at 127.0.0.1:{port}" in bot.output
    await start_well(bot)
    await party.move()
    await until_status(bot, lambda status: status["answers"]["answered"])

    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        text = await response.text()
    assert {"nar_well 1.0", 'nar_open_tables{status="playing"} 1.0'} <= set(text.splitlines())
    assert 'nar_reply_seconds{percentile="99"}' in text
    labels = set(re.findall(r'="(.*?)"', text))
    assert labels == {version(), "answered", "failed", "50", "99", "lobby", "playing"}
    assert await bot.stop() == 0
