"""A server can install the commands without the bot."""

import pytest

from harness.loopback.people import Person
from harness.loopback.world import INVITED_BOT

pytestmark = pytest.mark.slow

BOTH = ["applications.commands", "bot"]


async def test_where_the_bot_is_missing_nothing_is_opened_and_the_invite_is_given(bot, world):
    astrid, channel = Person(world, "Astrid"), world.add_channel()
    channel.guild.has_bot = False
    await bot.start()
    for command, options in (
        ("nar new", {}),
        ("nar new", {"thread": True}),
        ("nar new", {"computers": 1}),
        ("nar-tournament new", {}),
    ):
        reply = await astrid.run(channel, command, **options)
        assert f"https://discord.com/oauth2/authorize?client_id={world.bot.id}" in reply.text
        assert "scope=bot" in reply.text and "thread" not in reply.text
    assert "opened" not in bot.output

    channel.guild.has_bot = True
    world.end_outage(channel.guild)  # the same event as when it is added
    assert "Your table is open" in (await astrid.run(channel, "nar new")).text


@pytest.mark.parametrize(
    ("scopes", "allowed", "verdict"),
    [
        (BOTH, INVITED_BOT, "ok    Install settings: Add App adds the bot"),
        (BOTH[:1], 0, "FAIL  Install settings: Add App gives a server the commands without"),
        (BOTH, INVITED_BOT & ~(1 << 15), "and bot, and add Attach Files."),
    ],
)
async def test_the_doctor_checks_what_add_app_installs(bot, world, scopes, allowed, verdict):
    world.install_params = {"scopes": scopes, "permissions": str(int(allowed))}
    code, output = await bot.command("doctor")
    assert verdict in output and code == (not verdict.startswith("ok"))
