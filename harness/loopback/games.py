"""A table of scripted people, who know only the commands and what Discord shows them."""

import random
from collections.abc import Sequence
from math import inf

from harness.loopback import shown
from harness.loopback.model import Channel, Message
from harness.loopback.people import Person, Value

# Playing and buying are what end a game, so they keep it short.
_HASTENING = ("Play ", "Buy ")
_MOVES = (*_HASTENING, "Activate ", "Discard", "Choose ", "End turn")
_ANSWERS = ("Target ", "Confirm")


class ScriptedGame:
    def __init__(self, channel: Channel, people: Sequence[Person], seed: int = 0) -> None:
        self.channel = channel
        self.people = list(people)  # the host first
        self._chance = random.Random(seed)
        self._outdated: float = -1  # the version of the last board that was moved from

    async def open_lobby(self, **options: Value) -> None:
        host, *guests = self.people
        await host.run(self.channel, "nar new", **options)
        await self.channel.until(self._newest)
        for guest in guests:
            await guest.run(self.channel, "nar join")

    async def start(self) -> None:
        await self.people[0].run(self.channel, "nar start")

    async def board(self) -> Message:
        """Wait until the channel shows the last move."""
        return await self.channel.until(self._current_board)

    async def is_over(self) -> bool:
        return shown.version_of(await self.board()) == inf

    async def panel(self, person: Person) -> Message:
        return await (await person.click(await self.board(), "My turn")).reply()

    async def move(self) -> Message:
        """Make one move and return the panel, without waiting for the next board."""
        board = await self.board()
        [person] = [p for p in self.people if f"<@{p.user.id}>, it's your turn" in board.content]
        panel, self._outdated = await self.panel(person), shown.version_of(board)
        labels = _open_buttons(panel, _HASTENING) or _open_buttons(panel, _MOVES)
        assert labels, f"the panel offers no move: {panel.text}"
        while labels:
            label = self._chance.choice(labels)
            await (await person.click(panel, label)).reply()
            labels = _open_buttons(panel, ("Discard ",) if label == "Discard…" else _ANSWERS)
        return panel

    async def play_to_the_end(self) -> Message:
        """Returns the message with the final score."""
        while not await self.is_over():
            await self.move()
        return await self.board()

    def _newest(self) -> Message | None:
        return next((m for m in reversed(self.channel.messages.values()) if m.author.bot), None)

    def _current_board(self) -> Message | None:
        newest = self._newest()
        return newest if newest and shown.version_of(newest) > self._outdated else None


def _open_buttons(panel: Message, beginnings: tuple[str, ...]) -> list[str]:
    labels = (each["label"] for each in panel.controls if not each.get("disabled"))
    return [label for label in labels if label.lstrip("⚠️⏳ ").startswith(beginnings)]
