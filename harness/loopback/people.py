"""Scripted people, who can do only what Discord's client would let them."""

import asyncio
import time

from harness.loopback import wire
from harness.loopback.interaction_routes import TOKEN_SECONDS
from harness.loopback.model import Channel, Interaction, InteractionType, Json, Message, User
from harness.loopback.world import World

COMMANDS_PER_SECOND = 5  # the most that the bot promises to take from one person

Value = str | int | bool | User


class NoSuchControl(LookupError):
    pass


class Person:
    def __init__(self, world: World, name: str) -> None:
        self.user = world.add_user(name)
        self._world = world
        self._next_command = 0.0

    def __repr__(self) -> str:
        return f"<{self.user.name}>"

    @property
    def dm(self) -> Channel:
        return self._world.dm_with(self.user)

    def say(self, channel: Channel, text: str) -> Message:
        return self._world.post(Message(channel, self.user, text))

    async def run(self, channel: Channel, command: str, /, **options: Value) -> Message:
        """Send a command such as "nar buy", and wait for its reply."""
        return await (await self.send(channel, command, **options)).reply()

    async def send(self, channel: Channel, command: str, /, **options: Value) -> Interaction:
        """Send a command without waiting for any answer."""
        await self._keep_pace()
        return self._interact(InteractionType.COMMAND, channel, self._invocation(command, options))

    async def suggestions(
        self, channel: Channel, command: str, option: str, typed: str = "", /, **filled: Value
    ) -> dict[str, str]:
        """What autocomplete offers for an option: labels by value."""
        data = self._invocation(command, filled | {option: typed}, focused=option)
        interaction = self._interact(InteractionType.AUTOCOMPLETE, channel, data)
        await interaction.until(lambda: interaction.acknowledged)
        return {choice["value"]: choice["name"] for choice in interaction.choices}

    async def click(self, message: Message, label: str) -> Interaction:
        buttons = {control.get("label"): control for control in message.controls}
        if label not in buttons:
            raise NoSuchControl(f"no button {label!r} among {list(buttons)}")
        return await self._use(message, buttons[label], {})

    async def press(self, message: Message, custom_id: str) -> Interaction:
        """Click a button by its id, which is the same in every language."""
        buttons = {each["custom_id"]: each for each in message.controls if not each.get("disabled")}
        if custom_id not in buttons:
            raise NoSuchControl(f"no button {custom_id!r} among {list(buttons)}")
        return await self._use(message, buttons[custom_id], {})

    async def select(self, message: Message, value: str) -> Interaction:
        menus = {o["value"]: menu for menu in message.controls for o in menu.get("options", ())}
        if value not in menus:
            raise NoSuchControl(f"no option {value!r} among {list(menus)}")
        return await self._use(message, menus[value], {"values": [value]})

    async def _use(self, message: Message, control: Json, chosen: Json) -> Interaction:
        assert not control.get("disabled"), f"{control['custom_id']} is disabled"
        await self._keep_pace()
        data = {"custom_id": control["custom_id"], "component_type": control["type"]} | chosen
        return self._interact(InteractionType.COMPONENT, message.channel, data, message)

    async def _keep_pace(self) -> None:
        now = time.monotonic()
        slot = max(now, self._next_command)
        self._next_command = slot + 1 / COMMANDS_PER_SECOND
        await asyncio.sleep(slot - now)

    def _invocation(self, command: str, values: dict[str, Value], focused: str = "") -> Json:
        """Built from the commands as registered, so a name that the bot lacks is a KeyError."""
        name, *path = command.split()
        registered = self._world.commands[name]
        data: Json = {"id": registered["id"], "name": name, "type": registered["type"]}
        innermost, declared = data, _options_of(registered)
        for word in path:
            innermost["options"] = [{"name": word, "type": declared[word]["type"]}]
            innermost, declared = innermost["options"][0], _options_of(declared[word])
        if focused:
            assert declared[focused].get("autocomplete"), f"{focused} has no autocomplete"
        else:
            required = {key for key, option in declared.items() if option.get("required")}
            assert required <= values.keys(), f"/{command} needs {required}"
        if users := {key: value for key, value in values.items() if isinstance(value, User)}:
            data["resolved"] = {"users": {str(u.id): wire.user(u) for u in users.values()}}
        innermost["options"] = [
            {"name": key, "type": declared[key]["type"], "value": value, "focused": key == focused}
            for key, value in (values | {key: str(u.id) for key, u in users.items()}).items()
        ]
        return data

    def _interact(
        self, kind: InteractionType, channel: Channel, data: Json, source: Message | None = None
    ) -> Interaction:
        assert not channel.archived, "nobody can use commands or controls in an archived thread"
        known = self._world.interactions
        while known and (oldest := next(iter(known.values()))).age > 2 * TOKEN_SECONDS:
            del known[oldest.token]
        interaction = Interaction(kind, self.user, channel, data, source)
        known[interaction.token] = interaction
        self._world.deliver(interaction)
        return interaction


def _options_of(command: Json) -> dict[str, Json]:
    return {option["name"]: option for option in command.get("options", ())}
