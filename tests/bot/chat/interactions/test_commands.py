"""How commands are offered, and to whom."""

import discord

from bot.chat.screens import controls
from bot.chat.screens.controls import ManagerControl
from harness.simulated import text_of
from tests.support.controls import longest

SERVER, BOTS_DM = 0, 1
REFUSAL = "Only someone who can manage the server can do that."


async def test_commands_are_offered_only_where_the_bot_is_there_to_answer(world):
    [registered] = [r.json for r in world.requests("PUT", "/commands")]
    for group in registered:
        assert group["integration_types"] == [SERVER]  # never installed on a person's account
        assert group["contexts"] in ([SERVER], [SERVER, BOTS_DM])
        assert 0 < len(group["options"]) <= 25
    places = {group["name"]: group["contexts"] for group in registered}
    assert (places["nar"], places["nar-tournament"]) == ([SERVER, BOTS_DM], [SERVER])
    assert places["nar-admin"] == [SERVER]


async def test_what_is_for_managers_is_refused_to_anyone_else_to_whom_it_is_offered(world):
    [registered] = [r.json for r in world.requests("PUT", "/commands")]
    [group] = [group for group in registered if group["name"] == "nar-admin"]
    assert group["default_member_permissions"] == discord.Permissions(manage_guild=True).value
    someone = world.person("Bahram", manage_channels=True, manage_threads=True)
    world.offer_to(someone, "nar-admin")
    for command in group["options"]:
        people = {o["name"]: someone.member for o in command["options"] if o.get("required")}
        assert text_of(await someone.admin(command["name"], **people)) == REFUSAL, command["name"]

    await world.lobby(1)
    table = (await world.table()).id
    for kind in [kind for kind in controls.KINDS.values() if issubclass(kind, ManagerControl)]:
        fields = {name: longest(field) for name, field in controls.FIELDS[kind].items()}
        control = kind(**fields | ({"table": table} if "table" in fields else {})).id
        reply = await someone.use(world.post_controls(world.channel, control), control)
        assert text_of(reply) == REFUSAL, control
