"""The loopback Discord's interactions keep to the documented deadlines and limits."""

import asyncio
import io

import discord
import pytest
from discord.app_commands import Choice

from harness.loopback.interaction_routes import DEADLINE_SECONDS, TOKEN_SECONDS
from harness.loopback.model import Overwrite, Permission
from harness.loopback.people import Person

CARD = {"type": 3, "name": "card", "description": "A card", "autocomplete": True}
BUY = {"type": 1, "name": "buy", "description": "Buy", "options": [CARD]}
NAR = {"type": 1, "name": "nar", "description": "Nar", "options": [BUY]}


@pytest.fixture
async def astrid(world, client):
    await client.http.bulk_upsert_global_commands(client.application_id, [NAR])
    return Person(world, "Astrid")


@pytest.fixture
def buying(astrid, client, channel):
    """Sends `/nar buy`, and gives the interaction as Discord and as the bot have it."""

    async def buy():
        return await astrid.send(channel, "nar buy"), await client.wait_for("interaction")

    return buy


async def test_a_command_past_a_limit_is_not_registered(client):
    wordy = NAR | {"options": [BUY | {"description": "x" * 101}]}
    with pytest.raises(discord.HTTPException, match="50035"):
        await client.http.bulk_upsert_global_commands(client.application_id, [wordy])


async def test_a_deferred_private_reply_is_filled_by_an_edit(buying, channel):
    sent, received = await buying()
    await received.response.defer(ephemeral=True)
    assert sent.answered is None
    await received.edit_original_response(content="Bought")
    assert (await sent.reply()).content == "Bought"
    assert not channel.messages


@pytest.mark.parametrize("by_follow_up", [False, True])
async def test_a_deferred_reply_cannot_become_v2_with_an_upload(buying, by_follow_up):
    _, received = await buying()
    await received.response.defer(ephemeral=True)
    view, file = discord.ui.LayoutView(), discord.File(io.BytesIO(b"\x89PNG"), "panel.png")
    view.add_item(discord.ui.MediaGallery(discord.MediaGalleryItem(file.uri)))
    with pytest.raises(discord.HTTPException, match="cannot become V2 with an upload"):
        await (
            received.followup.send(view=view, file=file)
            if by_follow_up
            else received.edit_original_response(view=view, attachments=[file])
        )


async def test_a_follow_up_cannot_make_a_deferred_reply_private(buying, channel):
    _, received = await buying()
    await received.response.defer()
    await received.followup.send("Secret", ephemeral=True)
    assert [message.content for message in channel.messages.values()] == ["Secret"]


async def test_an_answer_after_the_deadline_is_refused(buying):
    sent, received = await buying()
    sent.created -= DEADLINE_SECONDS
    with pytest.raises(discord.NotFound, match="10062"):
        await received.response.defer()


async def test_a_token_expires(buying):
    sent, received = await buying()
    await received.response.defer()
    sent.created -= TOKEN_SECONDS
    with pytest.raises(discord.HTTPException, match="50027"):
        await received.edit_original_response(content="Late")


async def test_an_interaction_is_acknowledged_once(buying):
    _, received = await buying()
    await received.response.defer()
    with pytest.raises(discord.HTTPException, match="40060"):
        await discord.InteractionResponse(received).defer()


async def test_an_interaction_carries_both_parties_permissions(buying, astrid, world, channel):
    world.add_role(channel.guild, astrid.user, Permission.MANAGE_CHANNELS)
    world.set_overwrite(channel, world.bot.id, Overwrite(deny=Permission.ATTACH))
    _, received = await buying()
    assert received.permissions.manage_channels
    assert received.app_permissions.embed_links
    assert not received.app_permissions.attach_files


async def test_autocomplete_takes_at_most_25_choices(astrid, client, channel):
    asking = asyncio.create_task(astrid.suggestions(channel, "nar buy", "card"))
    received = await client.wait_for("interaction")
    choices = [Choice(name=f"Card {number}", value=str(number)) for number in range(26)]
    with pytest.raises(discord.HTTPException, match="50035"):
        await received.response.autocomplete(choices)
    await received.response.autocomplete(choices[:1])
    assert await asking == {"0": "Card 0"}


async def test_controls_update_or_delete_the_message_that_holds_them(buying, astrid, client):
    view = discord.ui.View()
    view.add_item(discord.ui.Button(label="Cancel", custom_id="cancel"))
    view.add_item(discord.ui.Select(options=[discord.SelectOption(label="Farm", value="farm")]))
    sent, received = await buying()
    await received.response.send_message("Choose", view=view, ephemeral=True)
    picker = await sent.reply()

    await astrid.select(picker, "farm")
    selected = await client.wait_for("interaction")
    await selected.response.edit_message(content=selected.data["values"][0])
    assert picker.content == "farm"

    await astrid.click(picker, "Cancel")
    clicked = await client.wait_for("interaction")
    await clicked.response.defer()
    await clicked.delete_original_response()
    assert (clicked.data["custom_id"], picker.deleted) == ("cancel", True)


async def test_a_resumed_session_gets_what_it_missed(astrid, client, world, channel, monkeypatch):
    monkeypatch.setattr(discord.backoff.ExponentialBackoff, "delay", lambda _: 0)
    arrival = asyncio.ensure_future(client.wait_for("interaction"))
    await world.gateway.disconnect()
    sent = await astrid.send(channel, "nar buy")
    assert (await arrival).id == sent.id
    assert world.gateway.logins == 1
