"""What a message's files leave in memory."""

import gc
import weakref

import pytest
from discord.http import handle_message_parameters

from bot.chat.screens import payloads
from bot.chat.screens.blocks import Art, Document, Layout, Screen
from engine import builtin_cards, new_game, view
from render.pictures import draw_board
from render.text.words import Words

SEEN = view(new_game(builtin_cards(), 2, b"seed"))
BOARD = Art("board", "A board", lambda: draw_board(SEEN, ["Astrid", "Bjorn"], Words("en")))


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize(
    "screen",
    [Screen("", art=BOARD), Screen("", documents=[Document("game.json", b"{}")]), Layout([BOARD])],
)
async def test_a_sent_file_is_freed_without_waiting_for_the_collector(screen, no_collector):
    payload = await payloads.for_sending(screen)
    buffer = weakref.ref(payload["files"][0].fp)
    with handle_message_parameters(**payload):
        assert buffer().read()
    del payload
    assert buffer() is None
