"""The loopback Discord's channels treat discord.py as the documentation says Discord does."""

import io

import discord
import pytest

from harness.loopback import channel_routes
from harness.loopback.limits import UPLOAD_BYTES
from harness.loopback.model import Overwrite, Permission
from harness.loopback.people import Person
from harness.loopback.world import INVITED_BOT


def picture(description=None, size=10):
    return discord.File(io.BytesIO(b"\x89PNG".ljust(size)), "board.png", description=description)


async def refusal_of(request):
    with pytest.raises(discord.HTTPException) as raised:
        await request
    return raised.value.code


@pytest.fixture
def place(client, channel):
    return client.get_partial_messageable(channel.id)


async def test_a_repeated_nonce_returns_the_first_message_until_it_is_forgotten(
    place, channel, monkeypatch
):
    first, second = await place.send("one", nonce="n"), await place.send("two", nonce="n")
    assert (second.id, second.content, second.nonce) == (first.id, "one", "n")
    monkeypatch.setattr(channel_routes, "NONCE_SECONDS", 0)
    await place.send("three", nonce="n")
    assert [message.content for message in channel.messages.values()] == ["one", "three"]


async def test_history_comes_in_pages_and_without_nonces(place, world, channel):
    await place.send("0", nonce="n")
    astrid = Person(world, "Astrid")
    for number in range(1, 150):
        astrid.say(channel, str(number))
    backwards = [message async for message in place.history(limit=None)]
    forwards = [message async for message in place.history(limit=None, oldest_first=True)]
    assert [int(message.content) for message in forwards] == list(range(150))
    assert backwards == forwards[::-1]
    assert forwards[0].nonce is None


async def test_an_edit_keeps_attachments_unless_it_lists_them(place, channel):
    sent = await place.send("board", file=picture("alt"))
    edited = await sent.edit(content="still a board")
    assert [(file.filename, file.description) for file in edited.attachments] == [
        ("board.png", "alt")
    ]
    await sent.edit(attachments=[])
    assert not channel.messages[sent.id].has_picture


async def test_only_allowed_mentions_in_a_new_message_ping(place, channel):
    only_one = discord.AllowedMentions(users=[discord.Object(1)])
    sent = await place.send("<@1> <@2>", allowed_mentions=only_one)
    await sent.edit(content="<@3>")
    assert channel.messages[sent.id].pinged == {1}


def view_of(*items):
    view = discord.ui.View()
    for item in items:
        view.add_item(item)
    return view


@pytest.mark.parametrize(
    "too_much",
    [
        lambda: {"content": "x" * 2001},
        lambda: {"content": "x", "nonce": "n" * 26},
        lambda: {"file": picture("x" * 1025)},
        lambda: {"embeds": [discord.Embed(description="x" * 3001)] * 2},
        lambda: {"view": view_of(discord.ui.Button(label="x" * 81))},
        lambda: {"view": view_of(discord.ui.Button(label="x", custom_id="x" * 101))},
        lambda: {"view": view_of(*(discord.ui.Button(label=n, custom_id="x") for n in "ab"))},
        lambda: {
            "view": view_of(
                discord.ui.Select(options=[discord.SelectOption(label=str(n)) for n in range(26)])
            )
        },
    ],
    ids=["content", "nonce", "alt", "embeds", "label", "custom id", "same custom id", "options"],
)
async def test_a_message_past_a_limit_is_refused(place, channel, too_much):
    assert await refusal_of(place.send(**too_much())) == 50035
    assert not channel.messages


async def test_an_empty_message_and_a_huge_file_are_refused(place):
    assert await refusal_of(place.send(" ")) == 50006
    assert await refusal_of(place.send(file=picture(size=UPLOAD_BYTES + 1))) == 40005


async def test_closed_dms_open_but_refuse_messages(client, world):
    user = world.add_user("Astrid")
    user.dms_open = False
    dm = await client.create_dm(discord.Object(user.id))
    assert await refusal_of(dm.send("your hand")) == 50007


async def test_an_overwrite_reaches_the_client_and_is_enforced(client, place, world, channel):
    world.set_overwrite(channel, channel.guild.bot_role, Overwrite(deny=Permission.ATTACH))
    _, cached = await client.wait_for("guild_channel_update")
    assert not cached.permissions_for(cached.guild.me).attach_files
    assert await refusal_of(place.send(file=picture())) == 50013
    world.set_overwrite(channel, world.bot.id, Overwrite(allow=Permission.ATTACH))
    assert (await place.send(file=picture())).attachments


async def test_a_changed_role_reaches_the_client_and_is_enforced(client, place, world, channel):
    world.set_role(channel.guild, channel.guild.bot_role, INVITED_BOT & ~Permission.EMBED)
    _, role = await client.wait_for("guild_role_update")
    assert not role.permissions.embed_links
    assert await refusal_of(place.send(embed=discord.Embed(title="x"))) == 50013


async def test_without_history_it_is_empty_and_without_view_refused(place, world, channel):
    await place.send("board")
    world.set_overwrite(channel, world.bot.id, Overwrite(deny=Permission.READ_HISTORY))
    assert [message async for message in place.history()] == []
    world.set_overwrite(channel, world.bot.id, Overwrite(deny=Permission.VIEW))
    assert await refusal_of(place.send("board")) == 50001


async def test_an_archived_thread_refuses_edits_and_reopens_for_a_post(client, world, channel):
    public = discord.ChannelType.public_thread
    thread = await client.get_channel(channel.id).create_thread(name="Nar", type=public)
    sent, stored = await thread.send("board"), world.channels[thread.id]
    world.set_thread(stored, archived=True)
    assert await refusal_of(sent.edit(content="line")) == 50083
    await thread.send("next board")
    assert not stored.archived


async def test_a_locked_thread_stays_shut(client, world, channel):
    stored = world.add_thread(channel, "Nar", world.bot)
    world.set_thread(stored, archived=True, locked=True)
    thread = await client.fetch_channel(stored.id)
    assert await refusal_of(thread.send("board")) == 50083
    assert await refusal_of(thread.edit(archived=False)) == 50013


async def test_what_was_deleted_is_unknown(client, place, world, channel):
    sent, thread = await place.send("board"), world.add_thread(channel, "Nar", world.bot)
    world.delete_message(channel.messages[sent.id])
    assert await refusal_of(sent.edit(content="line")) == 10008
    world.delete_channel(channel)
    assert (await client.wait_for("guild_channel_delete")).id == channel.id
    assert await refusal_of(place.send("board")) == 10003
    assert await refusal_of(client.fetch_channel(thread.id)) == 10003


async def test_a_bot_that_was_removed_is_told_and_shut_out(client, place, world, channel):
    world.remove_bot(channel.guild)
    assert (await client.wait_for("guild_remove")).id == channel.guild.id
    assert await refusal_of(place.send("board")) == 50001
    assert await refusal_of(client.fetch_guild(channel.guild.id)) == 10004


def layout_of(*texts):
    layout = discord.ui.LayoutView()
    for text in texts:
        layout.add_item(discord.ui.TextDisplay(text))
    return layout


async def test_a_v2_message_stays_one_and_keeps_to_its_own_limits(place, channel):
    sent = await place.send(view=layout_of("x" * 2000, "y" * 2000))
    assert channel.messages[sent.id].is_layout
    assert await refusal_of(sent.edit(content="classic again", view=None)) == 50035
    assert await refusal_of(place.send(view=layout_of("x" * 2000, "y" * 2001))) == 50035
    assert await refusal_of(place.send("with content", view=layout_of("x"))) == 50035


async def test_a_silent_message_notifies_nobody(place, channel):
    sent = await place.send("<@1>", silent=True)
    assert not channel.messages[sent.id].pinged


async def test_a_private_thread_is_shut_until_the_bot_is_added(client, world, channel):
    thread = world.add_private_thread(channel, world.add_user("Astrid"))
    assert await refusal_of(client.get_partial_messageable(thread.id).send("board")) == 50001
    world.add_bot_to(thread)
    await (await client.wait_for("thread_join")).send("board")
    assert thread.messages


async def test_an_outage_is_not_a_removal(client, world, channel):
    world.begin_outage(channel.guild)
    assert (await client.wait_for("guild_unavailable")).unavailable
    world.end_outage(channel.guild)
    assert not (await client.wait_for("guild_available")).unavailable
