"""What each release stored still opens whole and plays on. These files are never regenerated."""

import json
import shutil
from functools import partial
from pathlib import Path

import pytest

from bot.cli.cardsets import load_cards
from bot.limits import Limits
from bot.services.tables import Tables
from bot.services.uptime import Uptime
from bot.store import Store
from bot.store.database import Database
from bot.tables import lobby, takebacks, turns
from bot.tables.log import standing_moves
from bot.tables.model import Person, Status
from engine import view
from engine.game.deal import replay
from engine.game.transcript import read_transcript, verify
from engine.players import Level, choose
from tests.support.positions import random_game

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/nar.db"))
CARD_FILES = sorted(Path(__file__).parent.glob("*/cards.*"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    return request.param


@pytest.fixture
async def store(release, tmp_path):
    store = Store(await Database.open(Path(shutil.copy(release / "nar.db", tmp_path))))
    yield store
    await store.database.close()


async def every_table(store):
    ids = await store.database.column("SELECT id FROM tables ORDER BY rowid")
    return [await store.tables.get(table_id) for table_id in ids]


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


@pytest.mark.parametrize("release", RELEASES[1:], ids=lambda folder: folder.name)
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


def test_its_transcript_verifies(release):
    assert verify(read_transcript((release / "transcript.json").read_bytes())).over
