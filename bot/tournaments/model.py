"""A tournament: a sign-up, then rounds of tables.

Rounds know people only by their number in `entrants`, so forgetting one leaves the rounds whole.
Times are on the uptime clock, except for the two that people are shown.
"""

from __future__ import annotations

import hmac
from enum import StrEnum

from msgspec import field
from msgspec.structs import replace

from bot.tables.location import place_text
from bot.tables.model import Pace, Person, Stored
from engine.cards import CardSet

MOST_ENTRANTS = 128
MOST_ROUNDS = 12
LONGEST_NAME = 40
WIN = 6  # points, which divide evenly among the places at a table of any size


class Stage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


class Exit(StrEnum):
    WITHDREW = "withdrew"
    ABSENT = "absent"  # from a whole game
    REMOVED = "removed"


class CancelReason(StrEnum):
    """Why a tournament was cancelled."""

    ASKED = "asked"
    IDLE = "idle"
    TOO_FEW = "too-few"  # had signed up by its start time
    NO_THREADS = "no-threads"
    CHANNEL_GONE = "channel-gone"


class Entrant(Stored, frozen=True):
    user: int | None  # None once they are forgotten
    name: str
    out: Exit | None = None
    missed: int = 0  # the rounds that had been paired when they joined


class Outcome(Stored, frozen=True):
    points: float
    score: int = 0  # in the game, if they played it to its end
    absent: bool = False


class Match(Stored, frozen=True):
    players: tuple[int, ...]  # in turn order
    table: str = ""  # its id, from when it is about to be opened
    outcomes: tuple[Outcome, ...] | None = None  # by seat, once it is decided
    # Set while Discord will not let it be played.
    stalled_since: float | None = field(default=None, name="blocked_since")
    refusals: int = 0  # of its thread


class Round(Stored, frozen=True):
    matches: tuple[Match, ...]
    bye: int | None = None
    ends_by: int | None = None  # Unix time, if rounds have a length

    @property
    def undecided(self) -> dict[int, Match]:
        return {index: each for index, each in enumerate(self.matches) if each.outcomes is None}

    def match_of(self, entrant: int) -> int | None:
        return next((i for i, match in enumerate(self.matches) if entrant in match.players), None)


class Tournament(Stored, frozen=True, kw_only=True):
    id: str
    guild: int
    channel: int
    organiser: Person | None  # None once they are forgotten
    language: str
    cards: CardSet
    name: str = ""
    starts_at: int | None = None  # Unix time
    pace: Pace = Pace.LIVE
    round_length: int | None = None  # in seconds; it takes the place of the pace's turn limit
    rated: bool = False
    table_size: int = 2
    length: int | None = None  # in rounds; if None, the turnout decides it at the start
    stage: Stage = Stage.SIGN_UP
    cause: CancelReason | None = None
    entrants: tuple[Entrant, ...] = ()  # in the order in which they signed up
    rounds: tuple[Round, ...] = ()
    barred: tuple[str, ...] = ()  # marks of those who may not join again, while it is open
    changed_at: float = 0

    @property
    def log_subject(self) -> str:
        return f"Tournament {self.id} ({place_text(self.guild, self.channel)})"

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

    @property
    def last_round_to_join(self) -> int:
        """A latecomer can join until half the rounds are played, if there is one left for them."""
        length = self.length or 0
        return min((length + 1) // 2, length - 1)

    @property
    def takes_latecomers(self) -> bool:
        return self.stage is Stage.RUNNING and len(self.rounds) <= self.last_round_to_join

    def mark(self, user: int) -> str:
        """Recognises a person again in this tournament, without naming them."""
        return hmac.digest(self.id.encode(), str(user).encode(), "sha256")[:8].hex()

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

    def cancelled(self, cause: CancelReason) -> Tournament:
        return replace(self, stage=Stage.CANCELLED, cause=cause, barred=()) if self.open else self

    def finished(self) -> Tournament:
        return replace(self, stage=Stage.FINISHED, barred=())
