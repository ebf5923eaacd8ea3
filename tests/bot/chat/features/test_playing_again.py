"""Rematches, ratings, statistics and replays, on Discord. `tests/bot/tables` has the rules."""

import hashlib
import json
import re
import threading

import pytest
from msgspec.structs import replace

from bot.tables.model import DAY
from bot.tables.results import FIRST_ROUNDS
from engine import builtin_cards
from engine.game.transcript import read_transcript, verify
from engine.players import Level
from harness.simulated import labels_of, text_of
from tests.support.positions import player
from tests.support.threads import threads_calling


@pytest.fixture
async def rated(world):
    """Two people in a rated game, in turn order."""
    return await world.game(2, rated=True, cards="classic")


async def first_seat_wins(world):
    cards, seats = builtin_cards(), len((await world.table()).seats)
    await world.arrange(
        cards=cards,
        gold=9,
        vikings=40,
        front=["farm"],
        deck=["farm"],
        others=[player()] * (seats - 1),
    )
    await (await world.mover()).command("buy", card="1")
    await world.play_on()


async def past_the_first_rounds(world):
    await world.change(game=replace((await world.table()).game, round=FIRST_ROUNDS + 1))


def rating_changes(world):
    found = re.findall(r"(\w+) is now rated \d+ \(([+−]\d+)\)", text_of(world.board()))
    return {name: int(change.replace("−", "-")) for name, change in found}


async def test_a_rematch_is_a_lobby_with_the_same_settings_that_pings_the_others(world):
    first, second = await world.game(2, computers=1, level="easy", pace="daily")
    await world.play_out()
    final = world.board()
    assert "for those who played" in text_of(await world.person("Spy").press(final, "Rematch"))
    await world.restart()
    await second.press(final, "Rematch")
    assert world.pinged() == [first] and "You have a seat" in text_of(world.board())
    assert "There is a seat for you" not in text_of(world.board())
    table = await world.table()
    assert (table.host, table.pace, len(table.seats)) == (second.id, "daily", 3)
    assert Level.EASY in [seat.level for seat in table.seats]
    await first.press(world.board(), "Leave")
    await first.press(final, "Rematch")
    assert (await world.table()).owners == [second.id, first.id]


async def test_a_rated_rematch_seats_nobody_unasked(world, rated):
    await first_seat_wins(world)
    await rated[0].press(world.board(), "Rematch")
    assert world.pinged() == [rated[1]]
    assert (await world.table()).owners == [rated[0].id]
    assert "Rated" in text_of(world.board())


async def test_the_end_of_a_rated_game_shows_each_change_and_applies_it_once(world, rated):
    first, second = rated
    await first_seat_wins(world)
    changes = rating_changes(world)
    assert changes[first.name] == -changes[second.name] > 0
    await world.restart()
    board = await first.says("leaderboard")
    assert f"#1 {first.name}: {1500 + changes[first.name]}, provisional (1 game)" in board
    assert f"#2 {second.name}" in board

    stats = await second.command("stats", player=first.member)
    alt = stats.attachments[0].description
    assert re.match(r"Games: 1. Wins: 1. Best score: \d+. Favourite clan: Settling.", alt)
    await second.command("settings", text_mode=True)
    assert f"1500, {1500 + changes[second.name]}." in await second.says("stats")


async def test_a_game_is_casual_unless_its_host_or_the_server_makes_it_rated(world):
    await world.restart(cards=builtin_cards())
    host, _ = await world.lobby(2)
    assert "Casual" in text_of(world.board())
    await host.press(await host.command("table"), "Make it rated (others rejoin)")
    assert (await world.table()).owners == [host.id]
    assert "· Rated" in text_of(world.board())
    await host.press(await host.press(world.board(), "Add a computer"), "Easy")
    assert "· Casual" in text_of(world.board())
    await host.command("start")
    assert not (await world.table()).rated

    await world.person("Manager", manage_guild=True).command("settings", server_rated=True)
    docks = world.guild.create_text_channel("docks")
    await host.command("new", docks)
    assert (await world.table(docks)).rated


async def test_a_game_on_other_cards_is_not_rated(world):
    first = world.person("Astrid")
    assert "this one is casual" in await first.says("new", rated=True)
    assert (await world.table()).cards.fingerprint in text_of(world.board())
    assert not (await world.table()).rated
    assert "Nobody has a rating" in await first.says("leaderboard")
    assert "not finished a game" in await first.says("stats")


async def leave(someone):
    question = await someone.command("leave")
    await someone.press(question, labels_of(question)[0])  # which is Resign in a rated game of two


async def test_a_leaver_who_comes_back_is_told_that_they_are_still_placed_last(world):
    leaver, *_ = await world.game(3, rated=True, cards="classic")
    assert "even if you come back" in await leaver.says("leave")
    await leave(leaver)
    assert "placed last whatever you score" in await leaver.says("join")


async def test_a_forfeiter_with_the_top_score_is_warned_and_the_result_says_why(world, rated):
    best, other = rated
    await past_the_first_rounds(world)
    await world.change(seats=(await world.table()).with_seat(0, timeouts=2).seats)
    await world.arrange(cards=builtin_cards(), vikings=40, others=[player(gold=9)], deck=["farm"])
    await world.wait(301)
    assert "you are placed last" in text_of(world.board())
    await other.command("buy", card="1")
    result = text_of(world.board())
    assert f"🏆 {other.name} wins" in result and re.search(rf"🏳️.*{best.name}.*placed last", result)
    assert rating_changes(world)[best.name] < 0
    assert "Wins: 0" in (await best.command("stats")).attachments[0].description


async def test_someone_who_is_away_is_asked_before_agreeing_costs_them_the_game(world, rated):
    away, other = rated
    await world.change(seats=(await world.table()).with_seat(0, timeouts=2).seats)
    await world.wait(301)
    await other.press(await other.command("end"), "End the game")
    assert "you are placed last" in await away.says("end")
    question = await away.press(world.board(), "Agree: End the game")
    assert "you are placed last" in text_of(question) and await world.table()
    await away.press(question, "Take a seat")
    await away.press(world.board(), "Agree: End the game")
    assert await world.table() is None and rating_changes(world) == {}


async def test_someone_who_lost_their_seat_since_being_asked_to_end_is_asked_again(world, rated):
    away, other = rated
    question = await away.command("end")
    assert "placed last" not in text_of(question)
    await world.change(seats=(await world.table()).with_seat(0, timeouts=2).seats)
    await world.wait(301)
    await other.press(await other.command("end"), "End the game")
    question = await away.press(question, "End the game")
    assert await world.table() and "you are placed last" in text_of(question)
    await away.press(question, "End the game")
    assert rating_changes(world)[away.name] < 0


async def test_the_same_pair_earns_less_until_a_day_has_passed(world, rated):
    async def gain_of_a_newcomer():
        await world.app.store.database.write("DELETE FROM ratings")
        await first_seat_wins(world)
        return max(rating_changes(world).values())

    gains = [await gain_of_a_newcomer()]
    for pause in (0, DAY + 1):
        await world.restart(down_for=pause)
        await world.game(rated, rated=True, cards="classic")
        gains.append(await gain_of_a_newcomer())
    assert gains[2] == gains[0] > gains[1] > 0


async def test_being_forgotten_does_not_make_a_second_account_a_fresh_opponent(world, rated):
    gains = []
    for _ in range(2):
        await past_the_first_rounds(world)
        await rated[1].press(await rated[1].command("forget"), "Delete my data")
        gains.append(rating_changes(world)[rated[0].name])
        await world.game(rated, rated=True, cards="classic")
    assert gains[0] > gains[1] > 0


async def test_a_leaver_still_loses_to_someone_who_is_then_forgotten(world, rated):
    await past_the_first_rounds(world)
    await leave(rated[0])
    await rated[1].press(await rated[1].command("forget"), "Delete my data")
    assert rating_changes(world)[rated[0].name] < 0


async def test_the_leaderboard_ranks_this_months_gains_and_gives_a_manager_a_csv(world, rated):
    first, second = rated
    await world.rename(first, "=cmd()")
    await first_seat_wins(world)
    gain = -rating_changes(world)[second.name]
    board = await second.command("leaderboard")
    assert "Export as CSV" not in labels_of(board)
    assert f"#1 =cmd(): **+{gain}** (1 game)" in text_of(await second.press(board, "This month"))

    manager = world.person("Manager", manage_guild=True)
    [file] = (
        await manager.press(await manager.command("leaderboard"), "Export as CSV")
    ).attachments
    assert (await file.read()).decode("utf-8-sig").splitlines() == [
        "place,name,rating,games",
        f"1,'=cmd(),{1500 + gain},1",
        f"2,{second.name},{1500 - gain},1",
    ]
    await world.restart(down_for=31 * DAY)
    assert "No rated game" in await second.says("leaderboard", ranking="month")


async def test_the_leaderboard_speaks_the_language_of_the_game_that_just_ended(world):
    first, _ = await world.game(2, rated=True, cards="classic", language="fa")
    await first_seat_wins(world)
    assert "بهترین‌های" in await first.says("leaderboard")
    docks = world.guild.create_text_channel("docks")
    assert "This server's best" in await first.says("leaderboard", docks)


@pytest.mark.parametrize("forfeited", [False, True])
async def test_a_deleted_channel_gives_a_result_only_after_a_forfeit(world, rated, forfeited):
    leaver, other = rated
    docks = world.guild.create_text_channel("docks")
    await past_the_first_rounds(world)
    if forfeited:
        await leave(leaver)
    await world.delete_channel(world.channel)
    ranked = re.findall(r"#\d (\w+)", await other.says("leaderboard", docks))
    assert ranked == ([other.name, leaver.name] if forfeited else [])


async def test_the_lobbys_commitment_and_words_match_the_transcript(world):
    host, guest = await world.lobby(2)
    promised = re.search(r"`([0-9a-f]{32})`", text_of(world.board()))[1]
    await guest.fill_in(world.board(), "Cut the deck", " **fjord** ")
    assert r"“\*\*fjord\*\*”" in text_of(world.board())
    assert "and no more" in text_of(await guest.fill_in(world.board(), "Cut the deck", "again"))
    outsider = await world.person("Spy").fill_in(world.board(), "Cut the deck", "spy")
    assert "not at this table" in text_of(outsider)
    await host.command("start")
    assert "only once it is over" in await host.says("replay")
    await world.play_out()

    assert promised in text_of(world.messages()[0]) and "fjord" in text_of(world.messages()[0])
    chart, file = (await guest.command("replay")).attachments
    data = await file.read()
    record = json.loads(data)
    assert chart.filename.endswith(".png") and file.filename.endswith(".json")
    assert record["seed"] in text_of(world.board())
    assert hashlib.sha256(bytes.fromhex(record["seed"])).hexdigest() == record["commitment"]
    assert record["commitment"].startswith(promised) and record["salt"] == ["**fjord**"]
    assert verify(read_transcript(data)).over
    assert not re.search(r"\b\d{17,20}\b|Astrid", data.decode())


async def test_a_replay_steps_through_the_boards_and_finds_earlier_games(world):
    first, _ = await world.game(2)
    await world.play_out()
    earlier = text_of(world.board())
    await world.wait(60)
    await world.game([world.person("Eirik"), first])
    await world.play_out()
    assert "Eirik" in await first.says("replay")

    games = await first.suggestions("replay", "game")
    assert len(games) == 2 and len(await first.suggestions("replay", "game", "eirik")) == 1
    overview = await first.command("replay", game=list(games)[1])
    assert text_of(overview).splitlines()[0] in earlier
    opening = await first.press(overview, "Step through the game")
    assert "Move 0 of" in text_of(opening)
    await world.restart()
    assert "Move 1 of" in text_of(await first.press(opening, "Next"))
    assert "Round 3 of" in (await first.pick(opening, "Round 3")).attachments[0].description
    assert "win" in text_of(await first.press(opening, "Last"))
    assert "Scores" in labels_of(opening)
    elsewhere = world.guild.create_text_channel("docks")
    assert "No finished game" in await first.says("replay", elsewhere, game=min(games.values()))


async def test_a_replay_is_worked_out_off_the_event_loop(world, monkeypatch):
    first, _ = await world.game(2)
    await world.play_out()
    threads = threads_calling(monkeypatch, "bot.chat.features.replays.replay")
    await first.press(await first.command("replay"), "Step through the game")
    assert len(threads) == 2 and threading.current_thread() not in threads


async def test_a_solo_game_shows_its_commitment_before_the_first_move(world):
    await world.person("Astrid").command("new", solo=True)
    seed = bytes.fromhex((await world.table()).seed)
    assert hashlib.sha256(seed).hexdigest()[:32] in text_of(world.messages()[0])


async def test_forgetting_on_ones_turn_withdraws_the_hand_and_still_loses(world, rated):
    gone, stays = rated
    await past_the_first_rounds(world)
    await gone.press(await gone.command("forget"), "Delete my data")
    assert gone.dms == []
    assert list(rating_changes(world)) == [stays.name]
    assert rating_changes(world)[stays.name] > 0
