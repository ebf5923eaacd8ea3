"""Restoring a backup under a real bot."""

import shutil

import pytest

from bot.tables.model import Pace
from harness.loopback.party import confirmed
from harness.loopback.seeding import last_move

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("by_hand", [False, True])
async def test_after_a_kill_and_a_restore_the_true_board_is_posted(bot, seat, tmp_path, by_hand):
    party, copy = await seat(), tmp_path / "copy.db"
    await bot.start()
    await party.move()
    table = await party.shown()
    assert (await bot.command("backup", str(copy)))[0] == 0
    await party.move()
    await party.shown()
    assert "in use" in (await bot.command("restore", str(copy)))[1]
    await bot.kill()
    newest = max(party.channel.messages)

    if by_hand:
        shutil.copyfile(copy, bot.database)
    else:
        assert (await bot.command("restore", str(copy)))[0] == 0
    await bot.start()

    await party.channel.until(lambda: max(party.channel.messages, default=0) > newest)
    assert (await party.stored()).game == table.game
    assert confirmed(await party.move())


async def test_every_table_goes_back_to_the_backup_and_what_came_after_is_removed(
    bot, seat, tmp_path
):
    live, daily, ended = await seat(), await seat(pace=Pace.DAILY), await seat(progress=1)
    parties, copy = [live, daily, ended, await seat()], tmp_path / "copy.db"
    await bot.start()
    for party in (live, daily):
        await party.move()
    games = [(await party.shown()).game for party in parties]
    assert (await bot.command("backup", str(copy)))[0] == 0
    for party in (live, daily) * 3:
        await party.move()
        await party.shown()
    await (await ended.type(await ended.stored(), last_move(players=2))).reply()
    await ended.shown()
    await bot.stop()
    boards = [party.board for party in parties]

    assert (await bot.command("restore", str(copy)))[0] == 0
    await bot.start()  # while Discord still remembers every nonce

    for party, board, game in zip(parties, boards, games, strict=True):
        await party.channel.until(lambda old=board: old.deleted)
        assert (await party.shown()).game == game
    assert confirmed(await live.move())
    await live.shown()
