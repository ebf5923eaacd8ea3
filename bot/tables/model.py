"""A table: a lobby, then a game, and the people around it.

Times are seconds on the bot's uptime clock, which stands still while the bot is down.
"""

from __future__ import annotations

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from bot.tables.refused import Refused
from engine.cards import CardSet
from engine.players import Level
from engine.state import Game

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
FORGOTTEN = 0  # stands in for the id of someone whose data has been removed
_NOTICES_KEPT = 60


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"
    CLOSED = "closed"  # without a final score


class Pace(StrEnum):
    LIVE = "live"
    DAILY = "daily"
    NONE = "none"

    @property
    def seconds(self) -> int | None:
        return {Pace.LIVE: 5 * MINUTE, Pace.DAILY: DAY}.get(self)


class Motion(StrEnum):
    END = "end"
    PAUSE = "pause"
    RESUME = "resume"
    PACE = "pace"
    RELEASE = "release"


class Person(Struct, frozen=True):
    id: int
    name: str
    moderator: bool = False


class _Record(Struct, frozen=True, omit_defaults=True):
    pass


class Seat(_Record, frozen=True):
    name: str = ""
    user: int | None = None  # its owner
    level: Level | None = None  # the computer that is playing it
    computer: int | None = None  # tells apart seats that were computers from the start
    holders: tuple[int, ...] = ()  # everyone who has owned it, in order
    first_name: str = ""  # its first holder's, once someone else has taken it
    since: int = 0  # the move number at which its owner took it
    timeouts: int = 0
    pauses: int = 0

    @property
    def present(self) -> bool:
        """Whether its owner is playing it."""
        return self.user is not None and self.level is None

    @property
    def vacant(self) -> bool:
        """Whether a person gave it up, so that a volunteer may have it."""
        return self.user is None and bool(self.holders)


class Cut(_Record, frozen=True):
    user: int
    word: str


class Clock(_Record, frozen=True):
    """The current turn's time."""

    began: float = 0
    spent: float = 0  # before `running_since`
    running_since: float | None = None
    reminded: bool = False


class Pause(_Record, frozen=True):
    until: float | None = None  # None when the table paused itself
    by: int | None = None  # set for one player's brief pause


class Vote(_Record, frozen=True):
    motion: Motion
    subject: str  # the pace or the seat that it is about, if any
    lapses: float
    ayes: tuple[int, ...] = ()


class Notice(_Record, frozen=True):
    """Something other than a move that the channel should be told."""

    number: int
    after_events: int
    kind: str
    user: int | None = None
    name: str = ""
    detail: str = ""


class Table(_Record, frozen=True, kw_only=True):
    id: str
    guild: int | None
    channel: int
    host: int
    language: str
    pace: Pace
    rated: bool
    seed: str  # hex, and secret until the game is finished
    cards: CardSet
    seats: tuple[Seat, ...]  # in turn order once the game has begun
    status: Status = Status.LOBBY
    game: Game | None = None
    cuts: tuple[Cut, ...] = ()
    invited: tuple[int, ...] = ()  # pinged by the lobby
    clock: Clock = Clock()
    pause: Pause | None = None
    stalled: bool = False  # Discord is not letting the table be shown
    missed: tuple[int, ...] = ()  # seats that timed out since a person last moved
    automatic: tuple[int, ...] = ()  # moves that were made for a person, by number
    votes: tuple[Vote, ...] = ()
    notices: tuple[Notice, ...] = ()
    version: int = 0
    now: float = 0  # the time of the latest change
    last_active: float = 0  # the time of the latest change by a person

    def __repr__(self) -> str:
        return f"<Table {self.id} v{self.version}>"  # never the seed

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def owners(self) -> list[int]:
        return [seat.user for seat in self.seats if seat.user is not None]

    @property
    def salt(self) -> tuple[str, ...]:
        return tuple(cut.word for cut in self.cuts)

    @property
    def move_number(self) -> int:
        return len(self.game.history) if self.game else 0

    @property
    def notice_count(self) -> int:
        return self.notices[-1].number + 1 if self.notices else 0

    @property
    def computer_to_move(self) -> Level | None:
        """The computer that should move now. Computers never play on with nobody there."""
        if self.status is not Status.PLAYING or not any(seat.present for seat in self.seats):
            return None
        return self.seats[self.running().to_move].level

    def running(self) -> Game:
        """The game, if it is being played."""
        if self.status is not Status.PLAYING or self.game is None:
            raise Refused("not-started" if self.open else "table-over")
        return self.game

    def seat_of(self, user: int) -> int | None:
        return next((index for index, seat in enumerate(self.seats) if seat.user == user), None)

    def own_seat(self, person: Person) -> int:
        if (index := self.seat_of(person.id)) is None:
            raise Refused("not-seated" if self.status is Status.LOBBY else "only-watching")
        return index

    def with_seat(self, index: int, **changes: object) -> Table:
        seat = replace(self.seats[index], **changes)
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def without_release_of(self, seat: int) -> Table:
        about_them = (Motion.RELEASE, str(seat))
        kept = tuple(vote for vote in self.votes if (vote.motion, vote.subject) != about_them)
        return replace(self, votes=kept)

    def tell(self, kind: str, seat: int | None = None, detail: str = "") -> Table:
        about = Seat() if seat is None else self.seats[seat]
        notice = Notice(self.notice_count, self.move_number, kind, about.user, about.name, detail)
        return replace(self, notices=(*self.notices, notice)[-_NOTICES_KEPT:])

    def close(self, why: str) -> Table:
        if not self.open:
            return self
        return replace(self, status=Status.CLOSED, votes=(), pause=None).tell("closed", detail=why)
