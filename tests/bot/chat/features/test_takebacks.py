"""Take back, Allow and Refuse, on the board and the panel."""

import threading

import pytest

from engine.game.transcript import read_transcript, verify
from harness.simulated import buttons_of, labels_of, open_moves, text_of
from tests.support.threads import threads_calling


async def test_the_board_takes_a_slip_back_at_once_and_the_history_shows_it(world):
    first, second = await world.game(2)
    before, stale = (await world.table()).game, await first.press(first.dms[0], "My turn")
    await first.command("activate", card="harbour")
    assert "no move to take back" in text_of(await second.press(world.board(), "Take back"))
    panel = await first.press(world.board(), "Take back")
    assert open_moves(panel) and "Your move is taken back" in text_of(panel)
    assert (await world.table()).game == before
    assert "took back a move" in text_of(world.board()) and "activated" not in text_of(
        world.board()
    )
    assert "has moved on" in text_of(await first.press(stale, "Activate Harbour"))
    history = await second.history()
    assert history.index("activated Harbour") < history.index("took back a move (Activate Harbour)")


async def test_the_taker_is_not_pinged_again_and_the_next_player_is(world):
    first, second = await world.game(2)
    panel = await first.press(await first.tap("Activate Harbour"), "Take back")
    await first.press(panel, "Activate Harbour")
    assert world.pings()[1:] == [[first], [second], [second]]


async def test_a_buy_is_taken_back_by_leave_of_the_others(world):
    first, second = await world.game(2)
    await world.arrange(gold=3)
    before = (await world.table()).game
    assert "taken back" not in text_of(await first.press(await first.tap("Buy Farm"), "Take back"))
    assert f"asks to take back a move (Buy Farm). Waiting for {second.name}" in text_of(
        world.board()
    )
    assert "not playing" in text_of(await world.person("Onlooker").press(world.board(), "Allow"))
    await second.press(world.board(), "Allow")
    assert (await world.table()).game == before and "Allow" not in labels_of(world.board())
    assert first.dms[0].attachments[0].description.startswith("Your hand has 0 cards")

    await first.press(await first.tap("Buy Farm"), "Take back")
    await second.press(world.board(), "Refuse")
    assert f"{second.name} said no" in text_of(world.board())
    assert "cannot ask again" in text_of(await first.press(world.board(), "Take back"))


async def test_a_late_allow_on_the_panel_pings_the_asker_and_leaves_them_time(world):
    first, second = await world.game(2)
    await world.arrange(gold=3)
    await world.wait(150)
    await first.press(await first.tap("Buy Farm"), "Take back")
    await world.wait(200)
    await second.tap("Allow")
    assert world.pinged() == [first] and "your takeback was allowed" in text_of(world.board())
    await world.wait(25)
    assert (await world.table()).move_number == 0


async def test_a_double_tap_takes_back_one_move(world):
    astrid = world.person("Astrid")
    await astrid.command("new", solo=True)
    await world.play_on(moves=1)
    after_one = (await world.table()).game
    await world.play_on(moves=1)
    panel = await astrid.panel()
    await astrid.press(world.board(), "Take back")
    assert (await world.table()).game == after_one
    await world.restart()
    [old] = [b.custom_id for b in buttons_of(panel) if b.label == "Take back"]
    assert "moved on" in text_of(await astrid.use(world.post_controls(world.channel, old), old))
    assert (await world.table()).game == after_one


async def test_a_takeback_is_worked_out_off_the_event_loop(world, monkeypatch):
    first, _ = await world.game(2)
    threads = threads_calling(monkeypatch, "bot.tables.takebacks.load_game")
    await first.press(await first.tap("Activate Harbour"), "Take back")
    assert threads and threading.current_thread() not in threads


async def test_the_transcript_holds_the_moves_that_stand_and_verifies(world):
    astrid = world.person("Astrid")
    await astrid.command("new", solo=True)
    table_id = (await world.table()).id
    for _ in range(3):
        await world.play_on(moves=2)
        await astrid.press(world.board(), "Take back")
    await world.play_on(moves=2)
    await world.play_out()
    _, file = (await astrid.command("replay")).attachments
    assert (
        verify(read_transcript(await file.read()))
        == (await world.app.store.tables.get(table_id)).game
    )


@pytest.mark.parametrize("restarted", [False, True])
@pytest.mark.parametrize(
    ("answer", "told"),
    [("Allow", "takeback was allowed"), ("Refuse", "said no"), ("Activate Harbour", "move stands")],
)
async def test_whoever_asked_is_told_how_it_ended_on_their_panel_or_else_on_the_board(
    world, answer, told, restarted
):
    first, second = await world.game(2)
    await world.arrange(gold=3)
    panel = await first.press(await first.tap("Buy Farm"), "Take back")
    assert "Waiting for" in text_of(panel)
    if restarted:
        await world.restart()
    await second.tap(answer)
    assert told in text_of(world.board())
    if restarted:
        await first.press(panel, "Refresh")
    [now] = [message for message in first.private_messages() if message.id == panel.id]
    assert told in text_of(now) and "Waiting for" not in text_of(now)
    assert bool(open_moves(now)) == (answer != "Refuse")


@pytest.mark.parametrize(("players", "told"), [(3, "the move stands"), (2, "That game is over")])
async def test_a_panel_stops_waiting_when_a_seat_is_left_or_the_game_is_ended(world, players, told):
    first, second, *_ = await world.game(players)
    await world.arrange(gold=3)
    panel = await first.press(await first.tap("Buy Farm"), "Take back")
    if players == 3:
        await second.press(question := await second.command("leave"), labels_of(question)[0])
    else:
        moderator = world.person("Moderator", manage_channels=True)
        await moderator.press(await moderator.command("end"), "End the game")
    [now] = [message for message in first.private_messages() if message.id == panel.id]
    assert told in text_of(now)
