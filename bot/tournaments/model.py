"""A tournament: a sign-up, then rounds of tables.

Rounds know people only by their number in `entrants`, so forgetting one leaves the rounds whole.
Times are on the uptime clock.
"""

from __future__ import annotations

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.tables.model import Pace, Person
from engine.cards import CardSet

MOST_ENTRANTS = 128
MOST_ROUNDS = 12
WIN = 6  # points, which divide evenly among the places at a table of any size


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Exit(StrEnum):
    WITHDREW = "withdrew"
    ABSENT = "absent"  # from a whole game


class Cause(StrEnum):
    """Why a tournament was cancelled."""

    ASKED = "asked"
    IDLE = "idle"
    NO_THREADS = "no-threads"
    CHANNEL_GONE = "channel-gone"


class _Record(Struct, frozen=True, omit_defaults=True):
    pass


class Entrant(_Record, frozen=True):
    user: int | None  # None once they are forgotten
    name: str
    out: Exit | None = None


class Outcome(_Record, frozen=True):
    points: float
    score: int = 0  # in the game, if they played it to its end
    absent: bool = False


class Match(_Record, frozen=True):
    players: tuple[int, ...]  # in turn order
    table: str = ""  # its id, from when it is about to be opened
    outcomes: tuple[Outcome, ...] | None = None  # by seat, once it is decided
    blocked_since: float | None = None  # while Discord will not let it be played
    refusals: int = 0  # of its thread


class Round(_Record, frozen=True):
    matches: tuple[Match, ...]
    bye: int | None = None

    @property
    def undecided(self) -> dict[int, Match]:
        return {index: each for index, each in enumerate(self.matches) if each.outcomes is None}

    def match_of(self, entrant: int) -> int | None:
        return next((i for i, match in enumerate(self.matches) if entrant in match.players), None)


class Tournament(_Record, frozen=True, kw_only=True):
    id: str
    guild: int
    channel: int
    organiser: Person | None  # None once they are forgotten
    language: str
    cards: CardSet
    pace: Pace = Pace.LIVE
    rated: bool = False
    table_size: int = 2
    length: int | None = None  # in rounds; if None, the turnout decides it at the start
    stage: Stage = Stage.SIGN_UP
    cause: Cause | None = None
    entrants: tuple[Entrant, ...] = ()  # in the order in which they signed up
    rounds: tuple[Round, ...] = ()
    changed_at: float = 0

    @property
    def open(self) -> bool:
        return self.stage in (Stage.SIGN_UP, Stage.RUNNING)

    @property
    def remaining(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if not entrant.out]

    @property
    def current(self) -> Round:
        """The newest round, which is empty before the first is paired."""
        return self.rounds[-1] if self.rounds else Round(())

    def number_of(self, user: int) -> int | None:
        return next((n for n, entrant in enumerate(self.entrants) if entrant.user == user), None)

    def with_entrant(self, number: int, **changes: object) -> Tournament:
        entrants = list(self.entrants)
        entrants[number] = replace(entrants[number], **changes)
        return replace(self, entrants=tuple(entrants))

    def with_match(self, index: int, **changes: object) -> Tournament:
        """Change a match of the current round."""
        matches = list(self.current.matches)
        matches[index] = replace(matches[index], **changes)
        current = replace(self.current, matches=tuple(matches))
        return replace(self, rounds=(*self.rounds[:-1], current))

    def cancelled(self, cause: Cause) -> Tournament:
        return replace(self, stage=Stage.CANCELLED, cause=cause) if self.open else self
