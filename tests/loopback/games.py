"""A table of scripted people, who know only the commands and what the channel shows them."""

import random
import re
from collections.abc import Sequence

from tests.loopback.model import Channel, Message
from tests.loopback.people import Person, Value

DEEDS = ("play", "buy", "activate", "discard")

_NAMES_THE_WINNER = re.compile(r"\b(wins?|winner)\b", re.IGNORECASE)


class ScriptedGame:
    def __init__(self, channel: Channel, people: Sequence[Person], seed: int = 0) -> None:
        self.channel = channel
        self.people = list(people)  # the host first
        self._chance = random.Random(seed)
        self._outdated = 0  # no message up to this id shows the game as it is now

    async def open_lobby(self, **options: Value) -> None:
        host, *guests = self.people
        await host.run(self.channel, "nar new", **options)
        await self.channel.until(self._newest)
        for guest in guests:
            await guest.run(self.channel, "nar join")

    async def start(self) -> None:
        self._outdated = (await self.channel.until(self._newest)).id
        await self.people[0].run(self.channel, "nar start")

    async def board(self) -> Message:
        """Wait until the channel shows the last move."""
        return await self.channel.until(self._current_board)

    async def is_over(self) -> bool:
        return _is_final(await self.board())

    async def offers(self, person: Person) -> dict[str, dict[str, str]]:
        """The cards that autocomplete offers someone, for each deed that has any."""
        offered = {d: await person.suggestions(self.channel, f"nar {d}", "card") for d in DEEDS}
        return {deed: cards for deed, cards in offered.items() if cards}

    async def move(self) -> Message:
        """Make one move and return its private reply, without waiting for the next board."""
        board = await self.board()
        for person in self.people:
            if board.mentions(person.user) and (offers := await self.offers(person)):
                deed, options = await self._choose(person, offers)
                self._outdated = board.id
                return await person.run(self.channel, f"nar {deed}", **options)
        raise AssertionError(f"nobody on this board is offered a move: {board.content}")

    async def play_to_the_end(self) -> Message:
        """Returns the message with the final score."""
        while not await self.is_over():
            await self.move()
        return await self.board()

    async def _choose(
        self, person: Person, offers: dict[str, dict[str, str]]
    ) -> tuple[str, dict[str, Value]]:
        # Playing and buying are what end a game, so they keep it short.
        hastening = [deed for deed in offers if deed in ("play", "buy")]
        deed = self._chance.choice(hastening or list(offers))
        card = self._chance.choice(list(offers[deed]))
        if deed in ("play", "activate") and (
            targets := await person.suggestions(self.channel, f"nar {deed}", "target", card=card)
        ):
            return deed, {"card": card, "target": self._chance.choice(list(targets))}
        return deed, {"card": card}

    def _newest(self) -> Message | None:
        return next((m for m in reversed(self.channel.messages.values()) if m.author.bot), None)

    def _current_board(self) -> Message | None:
        newest = self._newest()
        if newest is None or newest.id <= self._outdated or not newest.has_picture:
            return None
        waits_for_someone = any(newest.mentions(person.user) for person in self.people)
        return newest if waits_for_someone or _is_final(newest) else None


def _is_final(message: Message) -> bool:
    return bool(_NAMES_THE_WINNER.search(message.content))
