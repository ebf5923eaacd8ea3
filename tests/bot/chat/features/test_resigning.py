"""Resigning on Discord. `tests/bot/tables` has the rules."""

import pytest

from bot.tables.lobby import NewTableOptions, Venue
from bot.tables.model import Person
from engine import Level
from engine.game.transcript import read_transcript, verify
from harness.simulated import labels_of, text_of


async def test_resigning_is_confirmed_told_counted_and_replayed(world):
    loser, winner = await world.game(2)
    await world.play_on(moves=3)
    question = await loser.press(await loser.press(world.board(), "More"), "Resign")
    assert "you lose it" in text_of(question) and await world.table()
    await loser.press(question, "Resign")

    board = text_of(world.board())
    assert board.count(f"{loser.name} resigned") == 1 and f"a win for {winner.name}" in board
    assert f"{loser.name} resigned" in await winner.history()
    careers = [await world.app.store.records.career(world.guild.id, p.id) for p in (loser, winner)]
    assert [(career.games, career.wins) for career in careers] == [(1, 0), (1, 1)]

    assert len(await winner.suggestions("replay", "game", loser.name)) == 1
    replay = await winner.command("replay")
    transcript = read_transcript(await replay.attachments[-1].read())
    assert not verify(transcript).over and len(transcript.moves) == 3
    assert transcript.result.winners == (1,) and transcript.seed in board
    start = await winner.press(replay, "Step through the game")
    assert "resigned" not in text_of(start)
    assert "resigned" in text_of(await winner.press(start, labels_of(start)[3]))


async def test_leaving_a_game_of_two_offers_to_resign_it_even_before_a_move(world):
    first, second = await world.game(2)
    question = await second.command("leave")
    assert labels_of(question) == ["Leave the game", "Resign", "Cancel"]
    await second.press(question, "Resign")
    assert f"a win for {first.name}" in text_of(world.board())
    replay = await first.press(world.board(), "Replay")
    assert "Move 0 of 0" in text_of(await first.press(replay, "Step through the game"))

    await world.game([first, second, world.person("Cyrus")])
    for command in ("leave", "table"):
        assert "Resign" not in labels_of(await first.command(command)), command


async def test_a_rated_game_of_two_is_left_only_by_resigning_also_with_an_older_button(world):
    loser, winner = await world.game(2, rated=True, cards="saga")
    menu = await loser.command("table")
    assert "Leave the game" not in labels_of(menu)
    typed, tapped = await loser.command("leave"), await loser.press(menu, "Resign")
    assert text_of(typed) == text_of(tapped) and "toward your rating" in text_of(typed)
    assert labels_of(typed) == labels_of(tapped) == ["Resign", "Cancel"]

    older = f"n2:leave-game:{(await world.table()).id}"
    await loser.use(world.post_controls(world.channel, older), older)
    board = world.board()
    assert f"{loser.name} resigned" in text_of(board) and "Replay" in labels_of(board)
    assert "nobody gains rating" in text_of(board) and f"{winner.name} is now" not in text_of(board)
    career = await world.app.store.records.career(world.guild.id, winner.id)
    assert career.wins == 1


async def test_a_private_game_can_be_resigned_but_the_daily_deal_cannot(world):
    astrid = world.person("Astrid")
    menu = await astrid.press(await astrid.command("daily"), "More")
    assert "Resign" not in labels_of(menu)
    await astrid.press(await astrid.press(menu, "End the game"), "End the game")

    options = NewTableOptions(cards=world.cards, language="en", computers=[Level.EASY], start=True)
    player, nowhere = Person(astrid.id, astrid.name), Venue(world.guild.id)
    await world.in_bot(world.app.tables.open("private", [player], nowhere, options))
    menu = await astrid.command("table")
    result = await astrid.press(await astrid.press(menu, "Resign"), "Resign")
    assert "Astrid resigned" in text_of(result) and "Rematch" in labels_of(result)
    [record] = (await world.app.store.records.career(world.guild.id, astrid.id)).against_computers
    assert (record.level, record.games, record.wins) == ("easy", 1, 0)


@pytest.mark.slow
async def test_a_resigned_game_can_be_reviewed(world):
    loser, _ = await world.game(2)
    await world.play_on(moves=6)
    await loser.press(await loser.command("leave"), "Resign")
    assert "estimate" in text_of(await loser.press(world.board(), "Review my game"))
