"""Hands by DM, when Discord will not open one or loses one."""

import pytest

from harness.loopback import adjustments, mishaps, shown
from harness.loopback.errors import Refusal
from harness.loopback.games import ScriptedGame
from harness.loopback.mishaps import OPENING_A_DM, POSTING, Once, on
from harness.loopback.party import Party
from harness.loopback.people import Person
from harness.loopback.seeding import last_move

pytestmark = pytest.mark.slow


async def started(bot, channel, people):
    game = ScriptedGame(channel, people)
    await game.open_lobby()
    await game.start()
    party = Party(channel, people, bot.database)
    await party.look()
    return party


async def test_when_no_dm_can_be_opened_each_is_told_once_and_moves_do_not_try_again(
    bot, loopback, world
):
    world.new_dms_refused = Refusal.FLAGGED_AS_SPAM
    bot.adjust(adjustments.impatient)
    await bot.start()
    party = await started(bot, world.add_channel(), [Person(world, n) for n in ("Astrid", "Bjorn")])
    await party.channel.until(lambda: party.board.text.count("I cannot DM you") == 2)

    for _ in range(4):
        await party.move()
        table = await party.settled()

    assert [route for route, _ in loopback.refused] == [OPENING_A_DM]
    assert [notice.kind for notice in table.notices].count("dms-closed") == 2


async def test_a_second_games_lost_hand_is_not_mistaken_for_the_first_games(bot, loopback, seat):
    first = await seat(progress=1)
    bot.adjust(adjustments.impatient)
    await bot.start()
    await (await first.type(await first.stored(), last_move(players=2))).reply()
    old = await first.shown()
    person = first.people[0]
    [final] = person.dm.messages.values()
    loopback.interceptors.append(lost := Once(on(POSTING, person.dm), mishaps.server_error(503)))

    second = await started(bot, first.channel, first.people)

    table = await second.settled()
    assert lost.struck
    assert "This game is over" in final.text
    assert list(person.dm.messages.values())[:-1] == [final]
    assert any(
        c.table == table.id != old.id for c in shown.controls_on([*person.dm.messages.values()][-1])
    )
