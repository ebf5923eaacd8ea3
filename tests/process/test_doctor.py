"""`nar doctor --channel`, and `NAR_PROXY`, as real processes."""

import pytest

from bot.problem import EXIT_NEEDS_A_PERSON
from harness.loopback import mishaps
from harness.loopback.errors import Refusal
from harness.loopback.mishaps import EDITING, Once, on
from harness.loopback.model import Overwrite, Permission
from harness.loopback.party import confirmed
from harness.loopback.proxy import Proxy

pytestmark = pytest.mark.slow


async def doctor(bot, channel):
    code, output = await bot.command("doctor", "--channel", str(channel))
    lines = dict(line[6:].split(": ", 1) for line in output.splitlines() if line[:4] == "FAIL")
    assert code == bool(lines), output
    return lines, output


async def test_a_sound_channel_passes_beside_a_running_bot_and_is_left_as_it_was(bot, world, seat):
    party = await seat()
    await bot.start()
    table, channel = await party.stored(), world.add_channel(party.channel.guild)
    link = f"https://discord.com/channels/{channel.guild.id}/{channel.id}"
    failures, output = await doctor(bot, link)
    assert failures == {}
    assert "ok    Editing the board" in output and "ok    Deleting the panel" in output
    assert not channel.messages and world.gateway.logins == 1
    assert await party.stored() == table and confirmed(await party.move())


@pytest.mark.parametrize("in_thread", [False, True])
async def test_each_missing_thing_is_named_with_its_cure(bot, world, in_thread):
    channel = world.add_channel()
    world.set_overwrite(channel, world.bot.id, Overwrite(deny=Permission.ATTACH))
    place = world.add_thread(channel, "table", world.bot) if in_thread else channel
    failures, _ = await doctor(bot, place.id)
    assert list(failures) == ["Commands", "Permissions", "Posting a board", "Posting a panel"]
    assert "Start `nar run` once" in failures["Commands"]
    assert "lacks Attach Files." in failures["Permissions"]
    assert not bot.database.exists()


async def test_a_channel_that_is_hidden_or_unknown_is_explained(bot, world):
    channel = world.add_channel()
    world.set_overwrite(channel, world.bot.id, Overwrite(deny=Permission.VIEW))
    assert "oauth2/authorize" in (await doctor(bot, channel.id))[0]["Channel"]
    assert "No channel has that id" in (await doctor(bot, 10**17))[0]["Channel"]


async def test_a_message_is_deleted_though_its_edit_fails(bot, loopback, world):
    channel = world.add_channel()
    loopback.interceptors.append(Once(on(EDITING), mishaps.refusal(Refusal.MISSING_PERMISSIONS)))
    assert "Editing the board" in (await doctor(bot, channel.id))[0]
    assert not channel.messages


async def test_a_move_is_made_and_shown_where_only_a_proxy_reaches_discord(bot, loopback, seat):
    party = await seat()
    async with Proxy(loopback.url, "me", "p@ss/w:rd") as proxy:
        bot.url = f"http://{proxy.blocked}"
        bot.settings["NAR_PROXY"] = f"http://me:p@ss/w:rd@{proxy.address}"
        await bot.start()
        assert confirmed(await party.move())
        await party.shown()
        assert await bot.stop() == 0
    assert "w:rd" not in bot.output


async def test_a_proxy_that_refuses_or_is_down_is_named_without_its_password(bot, loopback):
    async with Proxy(loopback.url, "me", "right") as proxy:
        bot.settings["NAR_PROXY"] = f"me:hunter2@{proxy.address}"
        code, refused = await bot.command("run")
        bot.settings["NAR_PROXY"] = f"me:hunter2@{proxy.blocked}"
        _, down = await bot.command("doctor")
    assert code == EXIT_NEEDS_A_PERSON and "did not accept the user and password" in refused
    assert "Check that the proxy" in down
    assert "hunter2" not in refused + down
