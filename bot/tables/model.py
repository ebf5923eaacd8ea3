"""A table: a lobby, then a game, and the people around it.

Times are seconds on the bot's uptime clock, which stands still while the bot is down.
"""

from __future__ import annotations

import hmac
from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from bot.tables.log import Author, Entry
from bot.tables.refused import Refused
from engine.cards import CardSet
from engine.game.deal import new_game
from engine.game.state import RULES_VERSION, Game
from engine.players import Level
from engine.rules.actions import Action

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
FORGOTTEN = 0  # stands in for the id of someone whose data has been removed
NO_CHANNEL = 0  # of a table that is played privately, or whose thread is not open yet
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


class Occasion(StrEnum):
    ORDINARY = "ordinary"
    DAILY_DEAL = "daily-deal"
    TOURNAMENT = "tournament"  # others wait for it, so it goes on whoever is away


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
    left_in: int | None = None  # the round in which its first holder stopped playing it
    forgotten: tuple[str, ...] = ()  # marks of the holders who have been forgotten
    timeouts: int = 0
    pauses: int = 0
    takebacks: int = 0
    notices_seen: int = 0  # how many the table had when its owner last acted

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

    def elapsed(self, now: float) -> float:
        return self.spent + (0 if self.running_since is None else max(0, now - self.running_since))


class Pause(_Record, frozen=True):
    until: float | None = None  # None when the table paused itself
    by: int | None = None  # set for one player's brief pause


class Vote(_Record, frozen=True):
    motion: Motion
    subject: str  # the pace or the seat that it is about, if any
    lapses: float
    ayes: tuple[int, ...] = ()
    noes: tuple[int, ...] = ()
    proposer: int | None = None

    def without(self, user: int | None) -> Vote:
        return replace(
            self,
            ayes=tuple(other for other in self.ayes if other != user),
            noes=tuple(other for other in self.noes if other != user),
            proposer=None if self.proposer == user else self.proposer,
        )


class OwnMove(_Record, frozen=True):
    place: int  # in the game's history
    spent: float  # of the turn's time, when it was made
    drew: bool  # it took a card from the deck


class Undo(_Record, frozen=True):
    """One person's moves since another person last moved, which may yet be taken back."""

    seat: int
    position: str  # a snapshot from before the first of them, without its history
    moves: tuple[OwnMove, ...] = ()
    asked_at: float = 0  # when the others were last asked to allow it


class NewThread(_Record, frozen=True):
    parent: int
    name: str


class Notice(_Record, frozen=True):
    """Something other than a move that the channel should be told."""

    number: int
    log_length: int = field(name="after_events")  # when it was given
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
    rules: int = RULES_VERSION
    seats: tuple[Seat, ...]  # in turn order once the game has begun
    occasion: Occasion = Occasion.ORDINARY
    private: bool = False  # it is played on its panel alone, in no channel
    status: Status = Status.LOBBY
    game: Game | None = None
    log: tuple[Entry, ...] = ()  # the newest entries; the store has them all
    thread: NewThread | None = None  # until it has been opened
    cuts: tuple[Cut, ...] = ()
    invited: tuple[int, ...] = ()  # pinged by the lobby
    challenged: Person | None = None  # the only one who may join, until they have
    removed: tuple[str, ...] = ()  # marks of those whom the host sent away
    clock: Clock = Clock()
    pause: Pause | None = None
    stalled: bool = False  # Discord is not letting the table be shown
    missed: tuple[int, ...] = ()  # seats that timed out since a person last moved
    undo: Undo | None = None
    takeback_allowed_by: tuple[int, ...] = ()  # while one is asked for; its asker comes first
    takeback_refused_in: tuple[int, int] | None = None  # a turn
    votes: tuple[Vote, ...] = ()
    notices: tuple[Notice, ...] = ()
    version: int = 0  # raised by every change
    now: float = 0  # the time of the latest change
    last_active: float = 0  # the time of the latest change by a person

    def __repr__(self) -> str:
        return f"<Table {self.id} v{self.version}>"  # never the seed

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def competitive(self) -> bool:
        """Whether more than the game depends on it, so that giving up a seat forfeits it."""
        return self.rated or self.in_tournament

    @property
    def in_tournament(self) -> bool:
        return self.occasion is Occasion.TOURNAMENT

    @property
    def allows_hints(self) -> bool:
        return not self.rated and self.occasion is Occasion.ORDINARY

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
    def log_length(self) -> int:
        """The version that a choice is made at. Only moves and takebacks raise it."""
        return self.log[-1].number + 1 if self.log else 0

    @property
    def turn(self) -> tuple[int, int]:
        """The round and the seat to move. A later turn compares greater."""
        return (self.game.round, self.game.to_move) if self.game else (0, 0)

    @property
    def has_company(self) -> bool:
        """Whether more than one person is playing."""
        return sum(seat.present for seat in self.seats) > 1

    @property
    def timed(self) -> bool:
        """Whether turns have a limit, pauses aside. Alone, a person keeps nobody waiting."""
        waited_for = self.has_company or self.in_tournament
        return self.status is Status.PLAYING and self.pace is not Pace.NONE and waited_for

    @property
    def notice_count(self) -> int:
        return self.notices[-1].number + 1 if self.notices else 0

    @property
    def computer_to_move(self) -> Level | None:
        """The computer that should move now. Only in a tournament do they play unwatched."""
        watched = self.in_tournament or any(seat.present for seat in self.seats)
        if self.status is not Status.PLAYING or not watched:
            return None
        return self.seats[self.running().to_move].level

    def running(self) -> Game:
        """The game, if it is being played."""
        if self.status is not Status.PLAYING or self.game is None:
            raise Refused("not-started" if self.open else "table-over")
        return self.game

    def opening(self) -> Game:
        return new_game(
            self.cards, len(self.seats), bytes.fromhex(self.seed), self.salt, self.rules
        )

    def moves(self) -> list[Action]:
        """The moves that stand."""
        return [event.action for event in (self.game.history if self.game else ()) if event.action]

    def require_version(self, version: int | None) -> None:
        if version is not None and version != self.log_length:
            raise Refused("stale-choice")

    def mark(self, user: int) -> str:
        """Recognises a person again at this table, without naming them."""
        return hmac.digest(self.seed.encode(), str(user).encode(), "sha256")[:8].hex()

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
        table = replace(self, votes=kept)
        return self if kept == self.votes else table.tell("vote-dropped", detail=Motion.RELEASE)

    def tell(self, kind: str, seat: int | None = None, detail: str = "") -> Table:
        about = Seat() if seat is None else self.seats[seat]
        notice = Notice(self.notice_count, self.log_length, kind, about.user, about.name, detail)
        return replace(self, notices=(*self.notices, notice)[-_NOTICES_KEPT:])

    def heard_from(self, user: int) -> Table:
        """Someone has acted, so the table is not idle and they have seen what it told them."""
        seat, table = self.seat_of(user), replace(self, last_active=self.now)
        return table if seat is None else table.with_seat(seat, notices_seen=self.notice_count)

    def logged(self, place: int, author: Author, *, takeback: bool = False) -> Table:
        assert self.game is not None
        entry = Entry(self.log_length, place, author, self.game.history[place], takeback)
        return replace(self, log=(*self.log, entry))

    def advanced(self, game: Game, author: Author) -> Table:
        """The table with its game further on, and the new events in its log."""
        table = replace(self, game=game, status=Status.PLAYING)
        for place in range(self.move_number, len(game.history)):
            table = table.logged(place, author if game.history[place].action else Author.RULES)
        return table._ended(Status.FINISHED) if game.over else table

    def close(self, why: str) -> Table:
        return self._ended(Status.CLOSED).tell("closed", detail=why) if self.open else self

    def _ended(self, status: Status) -> Table:
        return replace(
            self,
            status=status,
            seats=tuple(replace(seat, forgotten=()) for seat in self.seats),
            thread=None,
            removed=(),
            votes=(),
            pause=None,
            undo=None,
            takeback_allowed_by=(),
        )
