"""Controls' ids, and the limits of each kind of message."""

import pytest

from bot.chat import features
from bot.chat.interactions import routing
from bot.chat.screens import controls, payloads
from bot.chat.screens.blocks import Button, Layout, Menu, Option, Screen, Text
from bot.chat.screens.table_controls import Dismiss
from tests.support.controls import longest

features.load()


@pytest.mark.parametrize("kind", controls.KINDS.values(), ids=controls.KINDS)
def test_a_control_fits_an_id_at_its_longest_reads_back_and_is_answered(kind):
    control = kind(*map(longest, controls.FIELDS[kind].values()))
    assert len(f"{control.id}{controls.COPY_MARK}25") <= 100
    assert controls.parse(control.id) == control
    assert (kind in routing.handlers) != (kind in routing.forms)


BUTTON = Button("Cancel", Dismiss())


@pytest.mark.parametrize(
    "screen",
    [
        Screen("", [[BUTTON]] * 6),
        Screen("", [[BUTTON] * 6]),
        Screen("", [Menu("", [Option("Cancel", Dismiss())] * 26)]),
        Layout([Text("Hail"), *[[BUTTON] * 5] * 6, [BUTTON] * 3]),
    ],
)
async def test_a_screen_with_too_many_controls_is_never_sent(screen):
    with pytest.raises(ValueError, match="Discord allows"):
        await payloads.for_sending(screen)


async def test_a_layout_at_its_limits_keeps_every_line_and_tells_equal_controls_apart():
    lines = [f"{n}: {'🪙' * 200}" for n in range(30)]
    layout = Layout([Text("\n".join(lines)), *[[BUTTON] * 5] * 6, [BUTTON] * 2])
    view = (await payloads.for_sending(layout))["view"]
    items = list(view.walk_children())
    [text] = [item.content for item in items if hasattr(item, "content")]
    assert len(items) == layout.components == 40 and len(text.encode("utf-16-le")) <= 8000
    assert [line.split(":")[0] for line in text.splitlines()] == list(map(str, range(30)))
    ids = {item.custom_id for item in items if hasattr(item, "custom_id")}
    assert len(ids) == 32 and set(map(controls.parse, ids)) == {Dismiss()}
