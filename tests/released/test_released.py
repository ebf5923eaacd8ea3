"""What each release stored still opens whole and plays on. These files are never regenerated."""

import json
import shutil
from functools import partial
from pathlib import Path

import pytest

from bot.chat.screens import history_text
from bot.cli.cardsets import load_cards
from bot.limits import Limits
from bot.services.tables import Tables
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.database import Database
from bot.tables import lobby, moderation, takebacks, turns
from bot.tables.log import standing_moves
from bot.tables.model import DAY, FORGOTTEN, HOUR, Concession, Person, Status
from bot.tournaments.model import Exit, Stage
from engine import result, view
from engine.game.deal import replay
from engine.game.transcript import read_transcript, verify
from engine.players import Level, choose
from render.text.words import Words
from tests.support.positions import random_game
from tests.support.tables import MODERATOR

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/nar.db"))
CARD_FILES = sorted(Path(__file__).parent.glob("*/cards.*"))
TRANSCRIPTS = sorted(Path(__file__).parent.glob("*/transcript*.json"))
BLOCKED_AND_FORGOTTEN = 1456074448175104148  # the id of that person, in the database of 1.2.0


def of_releases(*names):
    return pytest.mark.parametrize("release", [Path(__file__).parent / n for n in names], ids=names)


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
async def store(release, tmp_path, quick_database):
    store = Store(await Database.open(Path(shutil.copy(release / "nar.db", tmp_path))))
    yield store
    await store.database.close()


async def every_table(store):
    ids = await store.database.column("SELECT id FROM tables ORDER BY rowid")
    return [await store.tables.get(table_id) for table_id in ids]


@of_releases("1.0.0", "1.1.0")
async def test_its_database_opens_whole(store):
    rated, daily, waiting, own_cards, *_ = await every_table(store)
    assert (rated.status, rated.salt) == (Status.FINISHED, ("fjord",))
    assert (daily.language, daily.pace, len(daily.votes)) == ("fa", "daily", 1)
    assert daily.pause and [seat.level for seat in daily.seats].count(Level.NORMAL) == 1
    assert (waiting.status, len(waiting.owners)) == (Status.LOBBY, 2)
    assert len(own_cards.cards.cards) == 16
    assert set((await store.displays.get(daily.id)).hands) == set(daily.owners)
    assert len(await store.records.leaders(rated.guild)) == 2
    assert len((await store.records.career(rated.guild, rated.host)).ratings) == 2
    assert (await store.preferences.of_person(rated.host)).language == "fa"
    assert (await store.preferences.of_server(rated.guild)).rated


@of_releases("1.1.0")
async def test_what_it_stored_beside_its_games_opens_whole(store):
    rated, *_, solo, challenge, attempt, match = await every_table(store)
    assert [entry.takeback for entry in await store.tables.log(solo.id)].count(True) == 1
    assert takebacks.take_back(solo, Person(solo.host, "")).move_number < solo.move_number
    assert challenge.challenged.name == "Bahram"
    day = await store.daily.day_of(attempt.id)
    assert [entry.name for entry in await store.daily.ranking(rated.guild, day)] == ["Astrid"]
    assert (await store.daily.deal(day)).seed == attempt.seed
    tournament = await store.tournaments.find(await store.tournaments.of_table(match.id))
    assert len(tournament.entrants) == 3 and tournament.current.bye is not None
    server = await store.preferences.of_server(rated.guild)
    assert (await store.card_sets.get(server.own_cards)).starter == "skiff"
    jobs = {json.loads(due.job)["type"] for due in await store.jobs.due(1e12, 1e12)}
    assert jobs >= {"table-due", "close-day"}


@of_releases("1.2.0")
async def test_its_rulings_blocks_and_clocks_open_whole(store):
    overruled, resigned, asking, solo, forfeited, match = await every_table(store)
    guild = overruled.guild
    [champion] = await store.champions.latest(guild)
    assert overruled.ruling.winner not in result(overruled.game).winners
    assert champion.name == overruled.seats[overruled.ruling.winner].name
    assert len(await store.records.changes(overruled.id)) == 2
    assert [seat.conceded for seat in resigned.seats].count(Concession.RESIGNED) == 1
    assert asking.language == "fa" and asking.game.turn.asking
    assert set((await store.displays.get(asking.id)).hands) == set(asking.owners)
    assert [seat.level for seat in solo.seats].count(Level.EASY) == 1
    assert FORGOTTEN in [seat.holders[0] for seat in forfeited.seats]
    assert await store.blocks.has(guild, BLOCKED_AND_FORGOTTEN)
    assert match.round_length == 7 * DAY and match.seats[0].time_used == pytest.approx(HOUR, abs=60)

    ids = await store.database.column("SELECT id FROM tournaments ORDER BY rowid")
    cup, league, sign_up = [await store.tournaments.get(each) for each in ids]
    assert (cup.name, cup.stage) == ("Autumn Cup", Stage.FINISHED)
    assert [entrant.missed for entrant in league.entrants] == [0, 0, 0, 1]
    assert [entrant.out for entrant in league.entrants].count(Exit.REMOVED) == 1
    assert sign_up.name == "جام بهار" and sign_up.starts_at


async def test_its_games_are_told_with_what_each_move_cost(store):
    for table in filter(lambda table: table.game, await every_table(store)):
        entries = await store.tables.log(table.id)
        lines = history_text.page(Words("en"), table, entries, len(entries), None)
        discards = [line for line in lines if " discarded " in line and "undone" not in line]
        assert len(discards) == sum(event.deed == "discard" for event in table.game.history)
        assert all(" for 1 Viking" in line for line in discards)
        assert table.game == replay(table.opening(), table.moves())[-1]


@of_releases("1.0.0", "1.1.0")
async def test_its_rated_game_can_be_corrected_and_voided(store):
    tables = Tables(store.tables, await Uptime.load(store.uptime, lambda: 2e9), Limits())
    rated, *_ = await every_table(store)
    rule = partial(moderation.rule, moderator=MODERATOR)
    won, lost = await store.records.leaders(rated.guild)
    await tables.change(rated.id, partial(rule, winner=Person(lost.user, "")))
    swapped = [(each.user, each.figure) for each in await store.records.leaders(rated.guild)]
    assert swapped == [(lost.user, won.figure), (won.user, lost.figure)]
    await tables.change(rated.id, partial(rule, winner=None))
    assert await store.records.leaders(rated.guild) == []


async def test_its_games_play_on_and_replay_from_their_first_move(store):
    tables = Tables(store.tables, await Uptime.load(store.uptime, lambda: 2e9), Limits())
    for table in await every_table(store):
        if table.challenged:
            table = await tables.act(table.id, table.challenged, lobby.join)
        elif table.status is Status.LOBBY:
            table = await tables.act(table.id, Person(table.host, ""), lobby.start)
        while table.open:
            seat, number = table.game.to_move, table.log_length
            action = choose(view(table.game, seat), Level.NORMAL)
            if user := table.seats[seat].user:
                table = await tables.act(table.id, Person(user, ""), turns.move, action, number)
            else:
                step = partial(turns.computer_move, action=action, version=number)
                table = await tables.change(table.id, step)
        moves = [e.event.action for e in standing_moves(await store.tables.log(table.id))]
        assert replay(table.opening(), moves)[-1] == table.game


@pytest.mark.parametrize("file", CARD_FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_its_card_file_is_the_same_set_and_plays(file):
    cards = load_cards(file)
    assert cards == read_transcript((file.parent / "transcript.json").read_bytes()).cards
    assert random_game(3, seed=1, cards=cards)[0][-1].over


@pytest.mark.parametrize("file", TRANSCRIPTS, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_its_transcript_verifies(file):
    assert verify(read_transcript(file.read_bytes())).over == ("conceded" not in file.name)
