"""Whether the bot takes on one more interaction, judged by the work that is waiting now."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from cachetools import FIFOCache, LRUCache

from bot.limits import Backlog, Bucket, Limits
from bot.tables.refused import Refused

log = logging.getLogger(__name__)

ANSWERS_AT_ONCE = 8  # that are under way on any machine before one counts as waiting
MOST_FOR_ONE_PERSON = 8
_PEOPLE_REMEMBERED = 50_000  # who were turned away; more than can be in the time that it matters
_RATES_REMEMBERED = 2000
_WARNINGS_PER_SECOND = 1 / 60


class Admission:
    def __init__(
        self,
        limits: Limits,
        now: Callable[[], float],
        *,
        boards: Backlog,
        pictures: Backlog,
        computers: Backlog,
        search_workers: int,
    ) -> None:
        self._limits = limits
        self._now = now
        # Each worker's search may keep an interaction waiting, at no cost to the others.
        self.answers = Backlog(ANSWERS_AT_ONCE + search_workers)
        self._boards = boards
        self._pictures = pictures
        self._computers = computers
        self._unanswered: Counter[int] = Counter()
        self._rates = LRUCache[int, Bucket](_RATES_REMEMBERED)
        self._turned_away = FIFOCache[int, float](_PEOPLE_REMEMBERED)
        self._warnings = Bucket(_WARNINGS_PER_SECOND, 1)

    @contextmanager
    def admit(self, user: int, guild: int | None, *, keystroke: bool = False) -> Iterator[None]:
        """Count an interaction as unanswered while inside. Raises `Refused` if it may not enter.

        A keystroke, which asks for suggestions, does not count toward a person's rate.
        """
        if self._unanswered[user] >= MOST_FOR_ONE_PERSON:
            raise Refused("too-fast")
        if overdue := self._overdue(user, guild):
            self._turned_away[user] = self._now()
            if self._warnings.allow():
                log.warning("Too many %s are waiting, so people are told to try again", overdue)
            raise Refused("busy")
        if not (keystroke or self._rate_of(user).allow()):
            raise Refused("too-fast")
        self._unanswered[user] += 1
        try:
            with self.answers.holding(guild or user):
                yield
        finally:
            self._unanswered -= Counter([user])

    def last_turned_away(self, user: int | None) -> float | None:
        """When the person was last told that the bot is busy. Any thread may ask."""
        return self._turned_away.get(user) if user else None

    def _overdue(self, user: int, guild: int | None) -> str | None:
        """The kind of work that would keep this person waiting too long, if there is one."""
        if self.answers.wait(guild or user) > self._limits.answer_wait_seconds:
            return "interactions"
        if self._computers.wait(guild) > self._limits.computer_wait_seconds:
            return "computers' moves"
        # A board waits for a place among those being shown, and then for its picture.
        board_wait = self._boards.wait(guild) + self._pictures.wait(None)
        return "boards" if board_wait > self._limits.board_wait_seconds else None

    def _rate_of(self, user: int) -> Bucket:
        fresh = Bucket(self._limits.commands_per_second, self._limits.command_burst)
        return self._rates.setdefault(user, fresh)
