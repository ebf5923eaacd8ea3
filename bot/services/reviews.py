"""Reviewing a person's finished game, one review at a time, in the search pool."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import TypeVar

from bot.services.search import SearchPool
from bot.store.tables import TableStore
from bot.tables import log
from bot.tables.log import Author
from bot.tables.model import Table
from bot.tables.refused import Refused
from engine.game.moves import apply
from engine.game.state import Game
from engine.game.views import own_view
from engine.players import coaching
from engine.players.coaching import Decision, Finding
from engine.rules.actions import Action

T = TypeVar("T")

_TURNS_SEARCHED = 6
_TURNS_SHOWN = 3
_PATIENCE_SECONDS = 60  # for each piece of work
_MOST_WAITING = 50  # more could not be answered before their interactions expire


class Reviews:
    def __init__(self, store: TableStore, search: SearchPool) -> None:
        self._store = store
        self._search = search
        self._turn = asyncio.Lock()
        self._asked: Counter[int] = Counter()

    async def own_moves(self, table: Table, user: int) -> set[int]:
        """Return the indexes, in the game's history, of the moves that this person chose."""
        theirs = {i: seat for i, seat in enumerate(table.seats) if seat.holders[-1:] == (user,)}
        return {
            entry.place
            for entry in await asyncio.to_thread(
                log.standing_moves, await self._store.log(table.id)
            )
            if entry.author is Author.PERSON and (seat := theirs.get(entry.event.seat))
            if entry.place >= seat.since or set(seat.holders) == {user}
        }

    async def review(
        self,
        table: Table,
        user: int,
        places: Collection[int],
        on_waiting: Callable[[], Awaitable[None]],
    ) -> list[tuple[Decision, Finding]]:
        """Return the turns, in order, where the search clearly prefers another move.

        Raises `Refused` if too many reviews are waiting, or if a worker is slow or dies.
        """
        if self._asked[user] >= _MOST_WAITING // 10 or self._asked.total() >= _MOST_WAITING:
            raise Refused("cannot-think")
        waiting = bool(self._asked.total())
        self._asked[user] += 1
        try:
            if waiting:
                await on_waiting()
            async with self._turn:
                return await self._findings(table, places)
        finally:
            self._asked -= Counter([user])

    async def _findings(
        self, table: Table, places: Collection[int]
    ) -> list[tuple[Decision, Finding]]:
        suspects = await self._think(partial(_suspects, table.opening(), table.moves(), places))
        # One at a time, so that tables get the pool in between.
        judged = [(d, await self._think(partial(coaching.second_opinion, d))) for d in suspects]
        clear = [pair for pair in judged if pair[1].gap >= coaching.CLEAR_GAP]
        clearest = sorted(clear, key=lambda pair: -pair[1].gap)[:_TURNS_SHOWN]
        return sorted(clearest, key=lambda pair: len(pair[0].seen.history))

    async def _think(self, work: Callable[[], T]) -> T:
        if (result := await self._search.run_when_free(work, _PATIENCE_SECONDS)) is None:
            raise Refused("cannot-think")
        return result


def _suspects(game: Game, moves: list[Action], places: Collection[int]) -> list[Decision]:
    """Return the most doubtful moves at `places`, judged by what their player could see then."""
    decisions = []
    for move in moves:
        if len(game.history) in places:
            decisions.append(Decision(own_view(game), move))
        game = apply(game, move)
    return coaching.suspects(decisions, _TURNS_SEARCHED)
