"""Whole games through the real client, from `/nar new` to the final score."""

import re

import pytest
from msgspec.structs import replace

from bot.tables import log
from engine import builtin_cards, new_game
from engine.game.deal import replay
from harness.simulated import labels_of, plain, text_of
from tests.support.positions import CARDS


@pytest.fixture(params=[5, pytest.param(CARDS.round_limit, marks=pytest.mark.slow)])
async def short_and_full(world, request):
    """The game is played twice: to a limit of five rounds, and at full length as a slow test."""
    await world.restart(cards=replace(CARDS, round_limit=request.param))


async def by_panel(world, mover, message=None, *, pictured=True):
    """Open the panel from the board or another message, and move. Returns all that it said."""
    message, game = message or world.board(), (await world.table()).game
    panel = await mover.press(message, labels_of(message)[0])
    alts = [plain(picture.description) for picture in panel.attachments]
    said = "\n".join([text_of(panel), *labels_of(panel), *alts])
    assert len(alts) == pictured
    in_sight = {*game.current.hand, *game.market, *(c for p in game.players for c in p.front)}
    hidden = {card for player in game.players for card in player.hand} - in_sight
    assert not [card for card in hidden for name in card.name.values() if name in "".join(alts)]
    await world.move_by_tapping(mover, panel)
    assert len(world.messages()) == 2
    return said


async def finished_properly(world, table_id, winner_word="win"):
    table = await world.app.store.tables.get(table_id)
    assert table.game.over
    opening = new_game(table.cards, len(table.seats), bytes.fromhex(table.seed), table.salt)
    moves = [e.event.action for e in log.standing_moves(await world.app.store.tables.log(table_id))]
    assert replay(opening, moves)[-1] == table.game
    assert winner_word in text_of(world.board())
    assert [bool(m.attachments) for m in world.messages()].count(True) == 1
    assert len(world.messages()) == 2 and await world.table() is None
    return table


@pytest.mark.parametrize(
    ("players", "rounds"),
    [(2, 5), *(pytest.param(n, None, marks=pytest.mark.slow) for n in (2, 3, 4))],
)
async def test_a_whole_game_chosen_from_autocomplete(world, players, rounds):
    cards = builtin_cards()
    await world.restart(cards=replace(cards, round_limit=rounds or cards.round_limit))
    people = await world.game(players)
    table_id = (await world.table()).id
    await world.play_on()

    table = await finished_properly(world, table_id)
    history = await world.person("Onlooker").history()
    told = re.findall(r" (bought|played|discarded|activated|ended|rested)\b", history)
    assert len(told) == len(table.game.history)
    assert "this is the last round" in history
    for someone in people:
        assert re.search(
            rf"{someone.name}: \d+ points? \(\d+ from cards in front", text_of(world.board())
        )
        assert len(someone.dms) == 1


async def test_a_game_goes_on_after_a_restart(world, short_and_full):
    await world.game(2)
    await world.play_on(moves=7)
    before, [mover] = await world.table(), world.pinged()
    offered = await mover.suggestions("activate") | await mover.suggestions("discard")
    posted = len(world.messages())

    await world.restart()

    assert (await world.table()).game == before.game
    assert await mover.suggestions("activate") | await mover.suggestions("discard") == offered
    assert len(world.messages()) == posted
    await world.play_on()
    await finished_properly(world, before.id)


async def test_a_whole_game_by_controls_alone(world, short_and_full):
    host, guest = world.person("Astrid"), world.person("Bahram")
    await host.command("new")
    await guest.press(world.board(), "Join")
    await host.press(world.board(), "Start")
    table_id = (await world.table()).id
    await world.play_on(lambda mover: by_panel(world, mover))
    await finished_properly(world, table_id)
    assert len(guest.private_messages()) == 1


async def test_a_whole_game_alone_on_one_panel_and_one_board(world, short_and_full):
    astrid = world.person("Astrid")
    await astrid.command("new", solo=True)
    table_id, board, panel = (await world.table()).id, world.board(), await astrid.panel()
    while await world.table():
        panel = await world.move_by_tapping(astrid, panel)
    table = await finished_properly(world, table_id)
    moves = sum(bool(e.action) and table.seats[e.seat].present for e in table.game.history)
    assert astrid.taps <= moves + 2  # My turn, and a Confirm if the end was hers
    assert world.board().id == board.id and "win" in text_of(panel)


async def test_a_whole_game_from_dms_alone(world, short_and_full):
    first, _ = await world.game(2)
    table_id = (await world.table()).id
    assert (await first.press(first.dms[0], "Board")).attachments
    await world.play_on(lambda mover: by_panel(world, mover, mover.dms[0]))
    await finished_properly(world, table_id)
    assert labels_of(first.dms[0]) == []


async def test_a_whole_game_in_persian(world, short_and_full):
    people = await world.game(2, language="fa")
    table_id = (await world.table()).id
    said = []

    async def read_and_move(mover):
        said.extend([text_of(world.board()), await by_panel(world, mover)])

    await world.play_on(read_and_move)
    await finished_properly(world, table_id, "برنده")
    ours = re.sub(
        r"Astrid|Bahram|`.*?`|https\S+|<t:\d+:t>|<@\d+>",
        "",
        "".join([*said, world.log(), text_of(people[0].dms[0]), await people[0].history()]),
    )
    assert not re.search("[A-Za-z0-9|]", ours)


async def test_a_whole_game_in_text_mode(world, short_and_full):
    for someone in await world.lobby(2):
        await someone.command("settings", text_mode=True)
    await next(iter(world.people.values())).command("start")
    table_id = (await world.table()).id

    async def read_then_move(mover):
        board, hand, table = await mover.command("board"), mover.dms[0], await world.table()
        assert not board.attachments and not hand.attachments
        assert all(card.name["en"] in text_of(board) for card in table.game.market if card)
        assert all(c.name["en"] in text_of(board) for p in table.game.players for c in p.front)
        assert all(card.name["en"] in text_of(hand) for card in table.game.current.hand)
        await by_panel(world, mover, hand, pictured=False)

    await world.play_on(read_then_move)
    await finished_properly(world, table_id)
