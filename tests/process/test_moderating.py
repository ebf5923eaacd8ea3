"""A league on chess clocks goes on though `kill -9` cuts short a turn, a block and a ruling."""

import asyncio
import signal

import pytest

from bot.tournaments.model import Exit
from bot.tournaments.standings import standings
from harness.loopback import adjustments
from harness.loopback.model import PATIENCE_SECONDS, Permission
from harness.loopback.party import reading
from harness.loopback.people import Person
from harness.loopback.tournament_players import TournamentPlayers

pytestmark = [pytest.mark.slow, pytest.mark.timeout(400)]


async def until_seated(players, tables):
    """Return every party so far, once there are this many."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while len(players.parties) < tables:
            await players.new_parties(await players.look())
            await asyncio.sleep(0.1)
    return list(players.parties.values())


async def until_told(channel, words, times=1):
    def count():
        return sum(words in message.content for message in channel.messages.values())

    await channel.until(lambda: count() >= times)
    assert count() == times


async def test_a_league_outlives_kills_in_a_turn_a_block_and_a_ruling(bot, world):
    people = [Person(world, name) for name in ("Astrid", "Bjorn", "Cnut", "Dagny")]
    moderators = moderator, _ = Person(world, "Mod"), Person(world, "Other")
    players = TournamentPlayers(world, channel := world.add_channel(), people, bot.database)
    for each in moderators:
        world.add_role(channel.guild, each.user, Permission.MANAGE_GUILD)
    bot.adjust(adjustments.dying_at_an_ending)
    await bot.start()
    await moderator.run(channel, "nar-tournament new", round_length="30m", rounds=2, rated=True)
    for person in people:
        await person.run(channel, "nar-tournament join")
    await moderator.run(channel, "nar-tournament start")
    first, second = await until_seated(players, 2)

    while (await first.until_stored(lambda t: t.clock.running_since)).turn[1] == 0:
        await first.move()
    before = await first.shown()
    await bot.kill()
    await bot.start()
    assert (await first.shown()).seats == before.seats and before.seats[0].time_used > 0

    rogue, wronged = first.people
    question = await moderator.run(channel, "nar-admin block", member=rogue.user)
    await moderator.click(question, "Block")
    assert await bot.until_it_exits() == -signal.SIGKILL
    await bot.start()
    await until_told(first.channel, "It counts as a win")
    assert "blocked you" in (await rogue.run(channel, "nar new")).text

    awarded, other = second.people
    await moderator.send(second.channel, "nar-admin result", winner=awarded.user)
    assert await bot.until_it_exits() == -signal.SIGKILL
    bot.adjust()
    await bot.start()
    *_, final = await until_seated(players, 3)
    assert set(final.people) == {wronged, awarded}

    # Two moderators make the same correction at once, and only one of them changes anything.
    corrections = (m.run(second.channel, "nar-admin result", winner=other.user) for m in moderators)
    replies = await asyncio.gather(*corrections)
    assert sorted("already" in reply.text for reply in replies) == [False, True]
    await until_told(channel, "changed the result")
    await (await wronged.click(await wronged.run(final.channel, "nar leave"), "Resign")).reply()
    await until_told(channel, "wins the tournament")

    ended = await players.look()
    points = {ended.entrants[row.entrant].user: row.points for row in standings(ended)}
    assert [points[p.user.id] for p in (other, awarded, wronged, rogue)] == [12, 6, 6, 0]
    assert ended.entrants[ended.number_of(rogue.user.id)].out is Exit.REMOVED
    async with reading(bot.database) as store:
        [champion] = await store.champions.latest(channel.guild.id)
        ranked = await store.records.leaders(channel.guild.id)
    assert champion.user == other.user.id
    assert {leader.user: leader.figure for leader in ranked} == {
        other.user.id: 1605,
        awarded.user.id: 1395,
        wronged.user.id: 1382,  # an early forfeit gave nothing, and then they lost to a 1395
    }
    told = [(place, "🚫", 1) for place in (channel, first.channel, rogue.dm)]
    for place, words, times in (*told, (second.channel, "awarded this game", 2)):
        await until_told(place, words, times)
