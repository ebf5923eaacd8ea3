"""The panel's picture reaches its player by whichever way Discord leaves open."""

import pytest

from harness.loopback.errors import Refusal
from harness.loopback.mishaps import EDITING_A_REPLY, ContentFilter, on
from harness.loopback.model import COMPONENTS_V2, EPHEMERAL, ComponentType, Message
from harness.loopback.people import Person

pytestmark = pytest.mark.slow


def move_on(panel):
    moves = (c for c in panel.controls if c["custom_id"].startswith("n2:move"))
    return next(move for move in moves if not move.get("disabled"))


async def pictured(interaction):
    """The panel with a picture that an interaction leads to."""
    await interaction.until(lambda: any(reply.has_picture for reply in interaction.replies))
    messages = (interaction.original, *interaction.follow_ups.values())
    return next(m for m in reversed(messages) if m.id == interaction.replies[-1].id)


async def test_a_command_gets_its_picture_though_a_deferred_reply_takes_no_upload(
    bot, loopback, world
):
    astrid, channel = Person(world, "Astrid"), world.add_channel()
    await bot.start()
    command = await astrid.send(channel, "nar daily")
    assert await pictured(command) is command.original
    assert not command.follow_ups and not loopback.refused


async def test_my_turn_on_the_board_or_in_a_dm_and_a_move_each_bring_a_picture(bot, loopback, seat):
    party = await seat()
    await bot.start()
    table = await party.shown()
    mover, counted = party.mover(table), []

    async def count(route, request, proceed):
        counted.extend([route] if "Authorization" in request.headers else [])
        return await proceed()

    loopback.interceptors.append(count)
    for start in (party.board, *mover.dm.messages.values()):
        panel = await pictured(await mover.click(start, "My turn"))
        assert panel.ephemeral and panel.components[0]["type"] == ComponentType.MEDIA_GALLERY
    assert counted == []
    before = panel.attachments
    assert await pictured(await mover.press(panel, move_on(panel)["custom_id"])) is panel
    assert panel.attachments != before and len(panel.attachments) == 1 and not loopback.refused


async def test_a_panel_in_a_container_makes_its_move_and_gains_the_picture(bot, loopback, world):
    astrid, channel = Person(world, "Astrid"), world.add_channel()
    await bot.start()
    move = move_on(await pictured(await astrid.send(channel, "nar daily")))
    inside = [{"type": 10, "content": "Your turn"}, {"type": 1, "components": [move]}]
    old = Message(channel, world.bot, flags=EPHEMERAL | COMPONENTS_V2)
    old.components = [{"type": 17, "components": inside}]
    assert await pictured(await astrid.press(old, move["custom_id"])) is old
    assert move not in old.controls and not loopback.refused


async def test_where_no_edit_takes_an_upload_a_new_panel_replaces_the_old(bot, loopback, world):
    no_uploads = ContentFilter(on(EDITING_A_REPLY), lambda d: d.uploads, Refusal.INVALID_FORM)
    loopback.interceptors.append(no_uploads)
    bot.expected_errors.append("refused a picture in an edit")
    astrid, channel = Person(world, "Astrid"), world.add_channel()
    await bot.start()
    command = await astrid.send(channel, "nar daily")
    first = await pictured(command)
    second = await pictured(await astrid.press(first, move_on(first)["custom_id"]))
    await channel.until(lambda: command.original.deleted and first.deleted)
    assert second.ephemeral and not second.deleted
    assert "plainer" not in bot.output and not channel.posted
