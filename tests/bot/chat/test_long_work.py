"""Work that a legal card set can make long is never done on the event loop."""

import threading

import pytest
from msgspec.structs import replace

from bot.services import computers
from bot.store import tables
from bot.tables import turns
from bot.tables.model import MINUTE
from engine import Level
from engine.players import coaching


@pytest.fixture
def on_the_loop(monkeypatch):
    """Watches a function, and returns for each call whether it held the event loop."""

    def watch(module, name):
        real, calls = getattr(module, name), []

        def watched(*args, **kwargs):
            calls.append(threading.current_thread() is threading.main_thread())
            return real(*args, **kwargs)

        monkeypatch.setattr(module, name, watched)
        return calls

    return watch


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
async def test_a_computers_move_without_a_search(world, on_the_loop, level):
    await world.restart(search_workers=0)
    await world.game(2)
    calls, (first, second) = on_the_loop(computers, "choose"), (await world.table()).seats
    await world.change(seats=(replace(first, level=level), second))
    assert (await world.table()).move_number and calls and not any(calls)


async def test_a_hint_without_a_search(world, on_the_loop):
    await world.restart(search_workers=0)
    first, _ = await world.game(2)
    calls = on_the_loop(coaching, "advice")
    await first.command("hint")
    assert calls == [False]


async def test_a_time_out(world, on_the_loop):
    await world.game(2, pace="live")
    calls = on_the_loop(turns, "least_committing")
    await world.wait(5.1 * MINUTE)
    assert calls == [False]


async def test_replaying_a_game_that_a_release_stored_which_is_also_done_only_once(
    world, on_the_loop
):
    first, _ = await world.game(2)
    await first.command("activate", card="harbour")
    table, calls = await world.table(), on_the_loop(tables, "with_changes")
    await world.app.store.database.write(
        "UPDATE tables SET game = json_remove(game, '$.history[0].changes')"
    )
    loaded = [(await world.table()).game.history for _ in range(3)]
    assert calls == [False] and loaded == [table.game.history] * 3
