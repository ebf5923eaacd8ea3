"""Tournaments as their organisers and players see them."""

from collections import Counter
from itertools import combinations

import pytest

from engine.scoring import result
from tests.support.simulated import labels_of, text_of
from tests.support.tournaments import Hall


@pytest.fixture
def hall(world):
    return Hall(world)


async def test_two_people_play_a_whole_tournament_by_buttons(world, hall):
    astrid, bahram = hall.people = world.person("Astrid"), world.person("Bahram")
    assert "Press **Join**" in await hall.says(astrid, "new")
    [sign_up] = hall.messages
    assert labels_of(sign_up) == ["Join", "Leave", "Start", "Tutorial"]
    for someone in (astrid, bahram):
        assert "You are in" in text_of(await someone.press(sign_up, "Join"))
    assert "Astrid, Bahram" in text_of(hall.messages[0])
    await astrid.press(sign_up, "Start")

    [(thread, seated)] = await hall.playing()
    assert "commitment" in world.log(thread)
    assert {someone for pings in world.pings(thread) for someone in pings} == {astrid, bahram}
    assert f"<#{thread.id}>" in text_of(hall.messages[0])
    found = text_of(await bahram.press(hall.messages[0], "My table"))
    assert f"You are playing Astrid in <#{thread.id}>" in found
    table = await world.table(thread)
    await world.play_on(channel=thread)

    places = result((await world.app.store.tables.get(table.id)).game).places
    best = seated[places.index(1)]
    standings, announcement = hall.messages
    assert standings.id == sign_up.id
    assert f"final standings**\n#1 {best.name} · 6 points" in text_of(standings)
    assert best.name in standings.attachments[0].description
    assert f"**{best.name}** wins the tournament with 6 points" in text_of(announcement)
    assert world.pings() == [[], [best]]
    assert "posted" in await hall.says(bahram, "new")


async def test_five_people_each_sit_out_once_and_meet_everyone_once(hall):
    people = await hall.start(5, rounds=5)
    rounds = [await hall.play_round() for _ in range(5)]
    tables = [table for played in rounds for table in played]
    assert Counter(map(frozenset, tables)) == Counter(map(frozenset, combinations(people, 2)))
    assert len({thread.name for thread in hall.threads}) == 10
    results = await hall.results()
    assert [list(row.values()).count("bye") for row in results.values()] == [1] * 5
    assert sum(await hall.points(*people)) == 15 * 6
    assert f"**{next(iter(results))}** wins" in text_of(hall.messages[-1])


async def test_nine_people_finish_despite_a_dropout_and_a_restart_between_rounds(world, hall):
    people = await hall.start(9, rounds=3, table_size=4)
    *others, (last, _) = await hall.playing()
    for thread, _ in others:
        await hall.play_out(thread)
    dropout = others[0][1][0]
    await hall.confirm(dropout, "leave")
    await world.in_bot(world.app.scheduler.stop())
    await hall.play_out(last)
    assert await hall.playing() == []

    await world.restart(down_for=3600)
    await world.wait(30)
    for _ in range(2):
        tables = await hall.play_round()
        assert [len(table) for table in tables] == [4, 4]
        assert {*tables[0], *tables[1]} == set(people) - {dropout}
    assert len(hall.threads) == 7
    row = (await hall.results())[dropout.name]
    assert (row["Place"], row["Out"], row["Round 2 table"]) == ("9", "withdrew", "")
    assert len(hall.messages) == 2
    assert "wins the tournament" in text_of(hall.messages[-1])
