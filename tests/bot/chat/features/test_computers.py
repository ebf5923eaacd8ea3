"""Games with computer players."""

import multiprocessing
import re

import pytest

from bot.tables import turns
from bot.tables.model import Person
from engine import Activate
from engine.cardfile import read_cards
from engine.cards.sets import builtin_toml
from engine.players import Level
from harness.simulated import text_of


@pytest.mark.parametrize("level", ["easy", "normal", pytest.param("hard", marks=pytest.mark.slow)])
async def test_a_solo_game_starts_in_one_command_and_finishes(world, level):
    astrid = world.person("Astrid")
    await astrid.command("new", solo=True, level=level)
    await world.play_on(moves=3)
    assert f"Sigrid ({level}) " in world.log()
    await world.play_out()
    assert f"Sigrid ({level}): " in text_of(world.board())
    assert re.search(f"Against {level}: won [01] of 1", await astrid.says("stats"))


async def test_a_solo_game_works_in_a_dm(world):
    astrid = world.person("Astrid")
    await astrid.command("new", astrid.dm)
    panel = await astrid.press(astrid.dms[1], "My turn")
    for _ in range(3):
        panel = await world.move_by_tapping(astrid, panel)
    assert (await world.table(astrid.dm)).game.round > 1
    await world.play_out(astrid.dm)
    assert "win" in world.log(astrid.dm)


async def test_computers_are_added_and_removed_in_the_lobby(world):
    host, guest = await world.lobby(2, computers=1, level="easy")
    assert "Only the host" in text_of(await guest.press(world.board(), "Add a computer"))
    await host.press(await host.press(world.board(), "Add a computer"), "Hard")
    await host.pick(await host.press(world.board(), "More"), "Sigrid")
    assert [seat.level for seat in (await world.table()).seats] == [None, None, Level.HARD]


async def test_computer_moves_in_a_row_are_told_with_one_board(world):
    astrid = world.person("Astrid")
    await astrid.command("new", solo=True, computers=3)
    before = len(world.messages())
    await astrid.command("activate", card="harbour")
    assert len(world.messages()) == before
    assert len(set(re.findall(r"(\w+) \(normal\) \w+ ", text_of(world.board())))) == 3


async def test_a_restart_in_a_computers_turn_resumes_it(world):
    astrid = world.person("Astrid")
    await astrid.command("new", solo=True)
    world.app.tables.listeners.clear()
    table = await world.table()
    person = Person(astrid.id, astrid.name)
    await world.app.tables.act(table.id, person, turns.move, Activate("harbour"))
    assert (await world.table()).computer_to_move
    await world.restart()
    assert "Astrid activated Harbour" in text_of(world.board())
    assert world.pinged() == [astrid]


async def test_with_no_worker_free_normal_moves_for_hard(world):
    await world.restart(search_workers=0)
    astrid = world.person("Astrid")
    await astrid.command("new", solo=True, level="hard")
    await world.play_on(moves=3)
    assert "Sigrid (hard) " in world.log()


@pytest.mark.slow
async def test_a_dead_worker_holds_up_no_table(world):
    astrid = world.person("Astrid")
    await astrid.command("new", solo=True, level="hard")
    await world.play_on(moves=2)
    killed = multiprocessing.active_children()
    assert killed
    for worker in killed:
        worker.kill()
        worker.join()
    await world.play_on(moves=4)
    assert world.pinged() == [astrid]
    assert set(multiprocessing.active_children()) - set(killed)


async def test_a_whole_game_on_an_edited_card_file_which_the_table_keeps(world):
    new_card = '[[cards]]\nname = "Mjolnir"\nbasic = true\ncopies = 60\npoints = 9\n'
    await world.restart(cards=read_cards(f"{builtin_toml()}\n{new_card}".encode()))
    await world.person("Astrid").command("new", solo=True, language="fa")
    await world.restart()
    await world.play_out()
    assert "Mjolnir" in await next(iter(world.people.values())).history() and "برنده" in text_of(
        world.board()
    )
