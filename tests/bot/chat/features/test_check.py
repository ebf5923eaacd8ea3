"""`/nar-admin check` says what failed and how to mend it, and leaves nothing behind."""

import re

import pytest

from bot.chat.features.check import PRESS_SECONDS
from harness.simulated import labels_of, text_of

FINISH = "Finish the check"
POSTING, EDITING = ("POST", "/channels/*/messages"), ("PATCH", "/channels/*/messages/*")
OPENING_A_DM, OPENING_A_THREAD = ("POST", "/users/@me/channels"), ("POST", "/channels/*/threads")


@pytest.fixture
def manager(world):
    return world.person("Manager", manage_guild=True)


async def begin(manager, channel=None):
    """The one private message that the command leaves."""
    channel = channel or manager.world.channel
    before = manager.private_messages(channel)
    await manager.member.slash(channel, "nar-admin check")
    [message] = [m for m in manager.private_messages(channel) if m not in before]
    return message


async def report(manager, channel=None):
    return text_of(await manager.press(await begin(manager, channel), FINISH))


def marks(text):
    """Of the permissions, the panel, the press, the DM and the thread."""
    return "".join(re.findall("^[✅❌⚠▫]", text, re.MULTILINE))


def assert_nothing_is_left(world, manager):
    threads = [c for c in world.env.backend.channels.values() if c.is_thread]
    assert all(thread.thread_metadata.archived for thread in threads)
    assert not any(world.env.backend.messages[thread.id] for thread in threads)
    assert not world.messages() and not manager.dms
    assert not any(m.flags.components_v2 for m in manager.private_messages())


async def test_it_tries_a_panel_a_press_a_dm_and_a_thread(world, manager, real_pictures):
    panel = await begin(manager)
    assert panel.attachments and labels_of(panel) == [FINISH]
    assert len(world.posts(manager.dm)) == len(world.posts(world.thread())) == 1
    await world.restart()
    said = text_of(await manager.press(panel, FINISH))
    assert "Everything works" in said and marks(said) == "✅✅✅✅✅"

    await world.wait(PRESS_SECONDS + 1)
    assert list(map(text_of, manager.private_messages())) == [said]
    assert_nothing_is_left(world, manager)
    assert 'INSERT INTO "jobs"' not in world.stored()


async def test_with_no_press_the_report_takes_the_panels_place(world, manager):
    for restart in (False, True):
        await begin(manager)
        await (world.restart(down_for=PRESS_SECONDS) if restart else world.wait(PRESS_SECONDS + 1))
        said = text_of(manager.private_messages()[-1])
        assert marks(said) == "✅✅❌✅✅" and "No press reached me" in said, restart
        assert_nothing_is_left(world, manager)


async def test_a_fault_in_ending_it_logs_no_token(world, manager, monkeypatch, logged_errors):
    monkeypatch.setattr("bot.chat.features.check.replace_later", None)
    await begin(manager)
    await world.wait(PRESS_SECONDS + 1)
    assert logged_errors.pop().getMessage() == "A check: unexpected error in its EndCheck job"


async def test_each_refusal_of_a_dm_or_a_thread_has_its_advice(world, manager, caplog):
    cases = [
        (OPENING_A_THREAD, 400, 160006, "✅❌", "as many active threads"),
        (OPENING_A_THREAD, 403, 50013, "✅❌", "Discord did not allow it"),
        (OPENING_A_THREAD, 503, 0, "✅❌", "did not answer"),
        (POSTING, 400, 20009, "❌❌", "AutoMod"),
        (EDITING, 503, 0, "❌❌", "did not answer"),
        (EDITING, 404, 10008, "❌❌", "deleted at once"),
        (("POST", f"/channels/{manager.dm.id}/messages"), 403, 50007, "❌✅", "Privacy Settings"),
    ]
    for request, status, code, expected, advice in cases:
        world.fail(*request, status, code, times=2)
        said = await report(manager)
        assert "did not pass" in said and marks(said) == f"✅✅✅{expected}", (request, code)
        assert advice in said, (request, code)
        assert_nothing_is_left(world, manager)
        world.mend()
    assert f"channel {world.channel.id}): its DM failed: 403, code 50007" in caplog.text


async def test_discords_limits_on_opening_dms_are_told_apart(world):
    for code, advice in ((40003, "limits how often"), (20026, "barred me from opening DMs")):
        world.fail(*OPENING_A_DM, 400, code)
        said = await report(world.person(f"Manager {code}", manage_guild=True))
        assert marks(said) == "✅✅✅❌✅" and advice in said, code
        await world.wait(PRESS_SECONDS + 1)


async def test_what_cannot_be_cleared_up_at_once_is_cleared_up_later(world, manager):
    world.fail("DELETE", "/channels/*/messages/*", 503, times=100)
    assert marks(await report(manager)) == "✅✅✅❌❌"
    await world.wait(PRESS_SECONDS)
    assert manager.dms and world.messages(world.thread())
    world.mend()
    await world.restart(down_for=2 * PRESS_SECONDS)
    await world.wait(PRESS_SECONDS)
    assert_nothing_is_left(world, manager)


async def test_a_panel_that_needs_a_fallback_is_reported(world, manager):
    def in_a_panel(body):
        return "attachment://panel" in body

    cases = [
        (lambda method, body, _: method == "PATCH" and in_a_panel(body), "⚠⚠", "can be played"),
        (lambda method, body, _: method == "POST" and in_a_panel(body), "❌✅", "plainer form"),
        (lambda method, body, _: in_a_panel(body), "❌❌", "plainer form"),
    ]
    for objects, expected, advice in cases:
        with world.refusing(objects):
            said = await report(manager)
        assert marks(said) == f"✅{expected}✅✅" and advice in said, expected
        assert_nothing_is_left(world, manager)


async def test_a_panel_that_cannot_be_pressed_is_reported_at_once(world, manager):
    for refused in (FINISH, "'type': 10"):  # its button, and any text of a panel
        with world.refusing(lambda _, body, files, refused=refused: refused in body):
            said = text_of(await begin(manager))
        assert marks(said) == "✅❌▫✅✅", refused
        assert_nothing_is_left(world, manager)


async def test_missing_permissions_are_named_and_no_thread_is_tried(world, manager):
    await world.deny_bot(attach_files=True, create_public_threads=True)
    said = await report(manager)
    assert marks(said) == "❌✅✅✅▫" and "I lack Attach Files, Create Public Threads." in said
    assert not world.channel.threads


async def test_in_a_tables_thread_it_speaks_its_language_and_disturbs_nothing(world, manager):
    await world.lobby(1, thread=True, language="fa")
    thread = world.thread()
    panel = await begin(manager, thread)
    said = text_of(await manager.press(panel, labels_of(panel)[0]))
    assert marks(said) == "✅✅✅✅✅" and not re.search("[a-z]", said.replace("`/nar new`", ""))
    assert len(world.messages(thread)) == 1 and world.thread().id != thread.id
    assert not world.env.backend.get_channel(thread.id).thread_metadata.archived


async def test_a_channel_that_cannot_have_threads_passes_with_a_warning(world, manager):
    said = await report(manager, world.guild.create_voice_channel("voice"))
    assert marks(said) == "✅✅✅✅⚠" and "can be played" in said
