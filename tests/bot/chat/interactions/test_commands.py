"""How commands are offered, and what it takes to add one."""

from bot.chat.interactions import commands, routing
from bot.chat.interactions.commands import CommandGroup
from bot.chat.interactions.routing import handles
from bot.chat.screens import controls
from bot.chat.screens.controls import Control, Number
from tests.support.simulated import text_of


async def test_commands_are_offered_only_where_the_bot_is_there_to_answer(world):
    [registered] = [r.json for r in world.requests("PUT", "/commands")]
    places = {
        group["name"]: (group["integration_types"], group["contexts"]) for group in registered
    }
    assert places.pop("nar") == ([0], [0, 1])  # installed on a server; there, or in the bot's DM
    assert all(other == ([0], [0]) for other in places.values())
    assert len(registered[0]["options"]) == 25


async def test_a_command_with_a_button_takes_nothing_but_its_own_declarations(world, monkeypatch):
    monkeypatch.setattr(commands, "_groups", [])
    monkeypatch.setattr(controls, "KINDS", {})
    monkeypatch.setattr(routing, "handlers", {})

    class Count(Control, verb="count"):
        so_far: Number

    @handles(Count)
    async def count(context, control: Count):
        return context.say(
            str(control.so_far), rows=[[context.button("next", Count(control.so_far + 1))]]
        )

    @CommandGroup("nar").command("rules")
    async def begin(context):
        return await count(context, Count(0))

    await world.restart()
    astrid = world.person("Astrid")
    assert text_of(await astrid.press(await astrid.command("rules"), "Next")) == "1"
