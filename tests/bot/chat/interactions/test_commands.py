"""How commands are offered, and what it takes to add one."""

import re
from pathlib import Path

from fluent.runtime import FluentResource

from bot.chat.interactions import commands, routing
from bot.chat.interactions.commands import CommandGroup
from bot.chat.screens import controls
from harness.simulated import text_of
from render.text import words

ARCHITECTURE = Path(__file__).parents[4] / "docs" / "architecture.md"


async def test_commands_are_offered_only_where_the_bot_is_there_to_answer(world):
    [registered] = [r.json for r in world.requests("PUT", "/commands")]
    places = {
        group["name"]: (group["integration_types"], group["contexts"]) for group in registered
    }
    assert places.pop("nar") == ([0], [0, 1])  # installed on a server; there, or in the bot's DM
    assert all(other == ([0], [0]) for other in places.values())
    assert len(registered[0]["options"]) == 25


async def test_the_architectures_example_is_all_that_a_command_with_a_button_takes(
    world, monkeypatch
):
    monkeypatch.setattr(commands, "_groups", list(commands._groups))
    monkeypatch.setattr(controls, "KINDS", dict(controls.KINDS))
    monkeypatch.setattr(routing, "handlers", dict(routing.handlers))
    bundle = words._bundle("en")
    monkeypatch.setattr(bundle, "_messages", dict(bundle._messages))
    sentences = ("command-nar-cheer = Cheer", "command-loudly = Now", "button-cheer = Again")
    bundle.add_resource(FluentResource("\n".join([*sentences, "cheered = Skål × { $times }"])))
    [example] = re.findall(r"```python\n(.*?)```", ARCHITECTURE.read_text("utf-8"), re.S)
    exec(
        example,
        vars(controls) | vars(routing) | {"CommandGroup": CommandGroup, "__name__": __name__},
    )

    await world.restart()
    [astrid] = await world.lobby(1)
    first = (await astrid.member.slash(world.channel, "nar-cheer loudly")).response
    assert text_of(await astrid.press(first, "Again")) == "Skål × 2"
