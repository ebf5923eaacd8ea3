"""When too much work is waiting, people are told at once to try again, and lose nothing by it."""

import asyncio
import gc
from contextlib import ExitStack, contextmanager

import discord
import pytest
from msgspec.structs import replace

from bot.chat.screens import payloads
from bot.chat.screens.blocks import Art, Screen
from bot.limits import Limits
from bot.services.admission import MOST_FOR_ONE_PERSON
from bot.tables.model import MINUTE
from engine import Level
from harness.simulated import UNMETERED, make_bot, text_of
from tests.support.positions import CARDS

BUSY, BUSY_IN_PERSIAN = "too busy just now", "سرم خیلی شلوغ است"
MANY_SERVERS = range(1, 1001)


@pytest.fixture
def simcord_bot(empty_database):
    usual = Limits()
    waits = {name: getattr(usual, name) for name in usual.__struct_fields__ if "_wait_" in name}
    database = empty_database
    return make_bot(database, CARDS, replace(UNMETERED, **waits))


@contextmanager
def flooded(backlog, servers=MANY_SERVERS):
    with ExitStack() as unfinished:
        for server in servers:
            unfinished.enter_context(backlog.holding(server))
        yield


async def turned_away(world, someone):
    with flooded(world.app.admission.answers):
        return await someone.says("activate", card="harbour")


async def test_behind_a_backlog_a_move_is_refused_in_one_request_and_after_it_made(world):
    await world.game(2)
    backlogs = {
        "answers": world.app.admission.answers,
        "boards": world.app.presenter.backlog,
        "pictures": world.app.transport.pictures,
        "computers": world.app.computers.backlog,
    }
    for moves, (work, backlog) in enumerate(backlogs.items(), start=1):
        mover, stored, requests = await world.mover(), world.stored(), len(world.requests())
        with flooded(backlog):
            assert BUSY in await mover.says("activate", card="harbour"), work
            assert BUSY in text_of(await mover.panel()), work
        assert world.stored() == stored and len(world.requests()) == requests + 2, work
        await mover.says("activate", card="harbour")
        assert (await world.table()).move_number == moves, work


async def test_it_is_said_in_the_persons_language_or_else_the_tables_or_the_servers(world):
    first, second = await world.game(2, language="fa")
    await world.app.store.preferences.change(second.id, {"language": "en"}, None, {})
    stranger, elsewhere = world.person("Leif"), world.guild.create_text_channel("porch")
    assert BUSY_IN_PERSIAN in await turned_away(world, first)
    assert BUSY in await turned_away(world, second)
    with flooded(world.app.admission.answers):
        assert BUSY_IN_PERSIAN in text_of(await stranger.panel())
        assert BUSY_IN_PERSIAN in await first.says("pass", first.dm)
        assert BUSY in await stranger.says("rules", elsewhere)
        await world.app.store.preferences.change(0, {}, world.guild.id, {"language": "fa"})
        assert BUSY_IN_PERSIAN in await stranger.says("rules", elsewhere)


@pytest.mark.parametrize(("language", "busy"), [("en", BUSY), ("fa", BUSY_IN_PERSIAN)])
async def test_suggestions_say_so_too_and_choosing_that_one_makes_no_move(world, language, busy):
    first, _ = await world.game(2, language=language)
    with flooded(world.app.admission.answers):
        [(label, value)] = (await first.suggestions("activate", text="Harbour")).items()
    await first.says("activate", card=value)
    assert busy in label and (await world.table()).move_number == 0


async def test_another_servers_flood_turns_nobody_away_here(world):
    astrid = world.person("Astrid")
    with flooded(world.app.admission.answers, [1] * 1000):
        assert BUSY not in await astrid.says("rules")
    with flooded(world.app.admission.answers, [world.guild.id] * 1000):
        assert BUSY in await astrid.says("rules")


async def test_one_persons_flood_leaves_room_for_the_rest_of_their_server(world):
    astrid, bahram = world.person("Astrid"), world.person("Bahram")
    with ExitStack() as unanswered:
        for _ in range(MOST_FOR_ONE_PERSON):
            unanswered.enter_context(world.app.admission.admit(astrid.id, world.guild.id))
        assert "too many commands" in await astrid.says("rules")
        assert "try again" not in (await bahram.says("rules")).lower()
    assert "too many commands" not in await astrid.says("rules")


async def test_replies_suggestions_boards_and_computers_moves_are_all_counted(world, monkeypatch):
    [astrid] = await world.lobby(1)
    table = await world.table()
    await world.change(seats=(*table.seats, replace(table.seats[0], user=None, level=Level.EASY)))
    await astrid.command("start")
    counted, app = [], world.app

    def watch(name, backlog):
        holding = backlog.holding
        monkeypatch.setattr(backlog, "holding", lambda s: counted.append((name, s)) or holding(s))

    watch("answer", app.admission.answers)
    watch("board", app.presenter.backlog)
    watch("computer", app.computers.backlog)
    await astrid.suggestions("activate")
    assert counted == [("answer", world.guild.id)]
    while len({name for name, _ in counted}) < 3 and len(counted) < 20:
        await world.move_by_autocomplete(astrid)
    assert set(counted) == {(name, world.guild.id) for name in ("answer", "board", "computer")}


async def test_a_turn_lasts_a_minute_past_the_last_time_that_its_player_was_turned_away(world):
    first, _ = await world.game(2, pace="live")
    await world.wait(4.75 * MINUTE)
    for _ in range(3):
        await turned_away(world, first)
        await world.wait(0.75 * MINUTE)
        assert (await world.table()).move_number == 0
    await world.wait(0.5 * MINUTE)
    assert (await world.table()).seats[0].timeouts == 1


async def test_turning_someone_else_away_gives_the_mover_no_more_time(world):
    _, second = await world.game(2, pace="live")
    await world.wait(4.75 * MINUTE)
    await turned_away(world, second)
    await world.wait(0.5 * MINUTE)
    assert (await world.table()).seats[0].timeouts == 1


async def test_only_a_few_boards_pictures_are_queued_ahead_of_a_replys(world, monkeypatch):
    queued = []

    async def never_drawn(screen):
        queued.append(screen)
        await asyncio.Event().wait()

    monkeypatch.setattr(payloads, "for_sending", never_drawn)
    board = Screen("Board", art=Art("board", "A board", lambda: None))
    posts = [asyncio.create_task(world.app.transport.post(1, board, "")) for _ in range(64)]
    await asyncio.sleep(0)
    assert world.app.transport.pictures.wait(None) > 1
    for post in posts:
        post.cancel()
    await asyncio.wait(posts)
    assert len(queued) == 3


async def test_a_panel_that_can_still_be_removed_does_not_keep_its_interaction_alive(world):
    first, _ = await world.game(2)
    await first.tap("Activate Harbour")
    removers = world.env.bot._dispatcher._messages._removers.values()
    kept = [held for remover in removers for held in gc.get_referents(remover)]
    assert kept and not any(isinstance(held, discord.Interaction) for held in kept)
