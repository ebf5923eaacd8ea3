"""Stopping, backing up and checking a real bot, and what its log gives away."""

import asyncio
import re
import sqlite3
from contextlib import closing

import psutil
import pytest

from bot.problem import EXIT_NEEDS_A_PERSON
from bot.store.files import prepare
from engine.players import Level
from harness.loopback import adjustments, mishaps
from harness.loopback.errors import Refusal
from harness.loopback.mishaps import ACKNOWLEDGING, POSTING, Hold, Once, on
from harness.loopback.model import PATIENCE_SECONDS
from harness.loopback.party import confirmed, some_move
from harness.loopback.world import TOKEN

pytestmark = pytest.mark.slow


async def test_sigterm_finishes_and_shows_the_move_in_flight(bot, loopback, seat):
    party = await seat()
    table = await party.stored()
    hold = Hold(on(ACKNOWLEDGING))
    loopback.interceptors.append(hold)
    await bot.start()
    move = await party.type(table, some_move(table.game))
    await hold.reached()

    stopping = asyncio.create_task(bot.stop())
    await bot.until_logged("Stopping")
    hold.release()

    assert await stopping == 0
    assert confirmed(move)
    assert (await party.shown()).move_number == 1
    assert "Traceback" not in bot.output


async def search_workers(bot, seat):
    """Start the bot, and return its workers while a search is under way."""
    party = await seat("Astrid", computers=[Level.HARD] * 3)
    await bot.start()
    await party.move()
    children = psutil.Process(bot.pid).children
    return await eventually(lambda: [child for child in children() if is_worker(child)])


async def test_search_workers_die_with_a_killed_bot(bot, seat):
    workers = await search_workers(bot, seat)
    await bot.kill()
    await eventually(lambda: not any(map(is_alive, workers)))


async def test_sigterm_does_not_wait_for_a_search(bot, seat):
    [worker] = await search_workers(bot, seat)
    worker.suspend()
    assert await bot.stop() == 0
    assert not is_alive(worker)
    assert "Traceback" not in bot.output


async def eventually(look):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not (found := look()):
            await asyncio.sleep(0.02)
    return found


def is_worker(process):
    return process.nice() == 19 and "multiprocessing.spawn" in " ".join(process.cmdline())


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE  # in a container, nobody may reap it
    except psutil.NoSuchProcess:
        return False


def damage(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * (len(data) - 4096))


def upgrade(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 9999")


@pytest.mark.parametrize(("spoil", "cause"), [(damage, "is damaged"), (upgrade, "newer version")])
async def test_an_unusable_database_is_refused_untouched(bot, world, spoil, cause):
    prepare(bot.database)
    spoil(bot.database)
    before = bot.database.read_bytes()

    assert await bot.run_until_it_exits() == EXIT_NEEDS_A_PERSON
    [message] = bot.output.splitlines()
    assert cause in message
    assert str(bot.database) in message
    assert bot.database.read_bytes() == before
    assert world.gateway.logins == 0


async def test_a_second_bot_is_refused_and_the_first_plays_on(bot, world, seat):
    party = await seat()
    await bot.start()
    code, output = await bot.command("run")
    assert code == EXIT_NEEDS_A_PERSON
    assert "in use, most likely by another `nar run`" in output
    assert world.gateway.logins == 1
    assert confirmed(await party.move())


async def test_doctor_passes_a_sound_installation_without_using_a_log_in(bot, world):
    code, output = await bot.command("doctor")
    assert code == 0
    assert [line[:2] for line in output.splitlines()] == ["ok"] * 6
    assert world.gateway.logins == 0
    assert not bot.database.exists()


async def test_doctor_says_how_to_mend_a_rejected_token(bot):
    bot.settings["DISCORD_TOKEN"] = "an-outdated-secret"
    code, output = await bot.command("doctor")
    [failure] = [line for line in output.splitlines() if not line.startswith("ok")]
    assert code == 1
    assert failure.startswith("FAIL  Token: Discord rejected the token")
    assert "Reset it" in failure
    assert "an-outdated-secret" not in output


async def test_a_backup_made_while_the_bot_runs_is_restored_and_played_on(bot, seat, tmp_path):
    party, busy = await seat(), await seat()
    await bot.start()
    await party.move()
    table = await party.shown()
    copy = tmp_path / "backups" / "nar.db"
    backing_up = asyncio.create_task(bot.command("backup", str(copy)))
    while not backing_up.done() and (await busy.stored()).open:
        await busy.move()
    assert (await backing_up)[0] == 0
    await bot.kill()

    bot.settings["NAR_DB"], party.database = str(copy), copy
    await bot.start()
    assert (await party.stored()).game == table.game
    assert confirmed(await party.move())
    await party.shown()


async def test_the_log_names_each_move_and_holds_no_secret_even_in_trouble(bot, loopback, seat):
    party = await seat()
    bot.adjust(adjustments.impatient)
    bot.settings["NAR_LOG_LEVEL"] = "debug"
    await bot.start()
    replying = "PATCH /webhooks/{application}/{token}/messages/{message}"
    for route in (ACKNOWLEDGING, replying, POSTING):
        loopback.interceptors += [Once(on(route), mishaps.rate_limit(0.01))]
        loopback.interceptors += [Once(on(route), mishaps.reset())]
    await party.move()
    loopback.interceptors.append(Once(on(replying), mishaps.refusal(Refusal.EXPIRED_TOKEN)))
    await party.people[0].send(party.channel, "nar hand")
    await bot.until_logged("did not reach Discord")
    table = await party.shown()
    await bot.stop()

    log, game = bot.output.lower(), table.game
    assert f"{table.location}: move 0" in bot.output
    cards = {card.id for card in (*game.deck, *game.players[0].hand, *game.players[1].hand)}
    assert [c for c in cards if re.search(rf"\b{c.replace('_', '[ _]')}\b", log)] == []
    for secret in (TOKEN, table.seed, *loopback.world.interactions):
        assert secret not in log
