"""A table: a lobby, then a game, and the people around it.

Times are seconds on the bot's uptime clock, which stands still while the bot is down.
"""

from __future__ import annotations

import hmac
from enum import StrEnum

from msgspec import Struct, field
from msgspec.structs import replace

from bot.tables.location import Location
from bot.tables.log import Author, LogEntry
from bot.tables.refused import Refused
from engine.cards import CardSet
from engine.game.deal import new_game
from engine.game.state import Game
from engine.game.views import View, view
from engine.players import Level
from engine.rules.actions import Action
from engine.rules.versions import RULES_VERSION

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY
SHORTEST_ROUND, LONGEST_ROUND = 30 * MINUTE, 2 * WEEK
FORGOTTEN = 0  # stands in for the id of someone whose data has been removed
NO_CHANNEL = 0  # of a table that is played privately, or whose thread is not open yet
_NOTICES_KEPT = 60
_LONGEST_LIVE_ROUND = 4 * HOUR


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

    @classmethod
    def for_round(cls, seconds: int) -> Pace:
        """Whether people sit through a round of that length, or come and go."""
        return cls.LIVE if seconds <= _LONGEST_LIVE_ROUND else cls.DAILY


class Occasion(StrEnum):
    ORDINARY = "ordinary"
    DAILY_DEAL = "daily-deal"
    TOURNAMENT = "tournament"  # others wait for it, so it goes on whoever is away


# Each of these refusals says where the next such game is to be had.
_OVER = {
    Occasion.ORDINARY: "table-over",
    Occasion.DAILY_DEAL: "daily-over",
    Occasion.TOURNAMENT: "tournament-game-over",
}


class Motion(StrEnum):
    END = "end"
    PAUSE = "pause"
    RESUME = "resume"
    PACE = "pace"
    RELEASE = "release"


class Concession(StrEnum):
    """How a player lost before the last move. It is also the reason that the table closes for."""

    RESIGNED = "resigned"
    OUT_OF_TIME = "out-of-time"


class Person(Struct, frozen=True):
    id: int
    name: str
    moderator: bool = False  # they can manage the channel


class Stored(Struct, frozen=True, omit_defaults=True):
    """A record that is stored as JSON. A new field needs a default, and stored names stay."""


class Seat(Stored, frozen=True):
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
    time_used: float = 0  # of its share of a round length, before the current turn
    reminded: bool = False  # that its share is nearly used
    conceded: Concession | None = None

    @property
    def present(self) -> bool:
        """Whether its owner is playing it."""
        return self.user is not None and self.level is None

    @property
    def vacant(self) -> bool:
        """Whether a person gave it up, so that a volunteer may have it."""
        return self.user is None and bool(self.holders)


class Cut(Stored, frozen=True):
    user: int
    word: str
    mark: str = ""  # of its author, if they are forgotten while the table is open


class Clock(Stored, frozen=True):
    """The current turn's time."""

    began: float = 0
    spent: float = 0  # before `running_since`
    running_since: float | None = None
    reminded: bool = False

    def elapsed(self, now: float) -> float:
        return self.spent + (0 if self.running_since is None else max(0, now - self.running_since))


class Pause(Stored, frozen=True):
    until: float | None = None  # None when the table paused itself
    by: int | None = None  # set for one player's brief pause


class Vote(Stored, frozen=True):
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


class OwnMove(Stored, frozen=True):
    place: int  # in the game's history
    spent: float  # of the turn's time, when it was made
    drew: bool  # it took a card from the deck


class Undo(Stored, frozen=True):
    """One person's moves since another person last moved, which may yet be taken back."""

    seat: int
    position: str  # a snapshot from before the first of them, without its history
    moves: tuple[OwnMove, ...] = ()
    asked_at: float = 0  # when the others were last asked to allow it


class Ruling(Stored, frozen=True):
    """A moderator's decision, which replaces the game's own result."""

    winner: int | None  # a seat; None voids the game


class NewThread(Stored, frozen=True):
    parent: int
    name: str


class Notice(Stored, frozen=True):
    """Something other than a move that the channel should be told."""

    number: int
    log_length: int = field(name="after_events")  # when it was given
    kind: str
    user: int | None = None
    name: str = ""
    detail: str = ""


class Table(Stored, frozen=True, kw_only=True):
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
    round_length: int | None = None  # seconds that the seats share, in place of the pace's limit
    private: bool = False  # it is played on its panel alone, in no channel
    status: Status = Status.LOBBY
    game: Game | None = None
    log: tuple[LogEntry, ...] = ()  # the newest entries; the store has them all
    thread: NewThread | None = None  # until it has been opened
    cuts: tuple[Cut, ...] = ()
    invited: tuple[int, ...] = ()  # pinged by the lobby
    called: tuple[int, ...] = ()  # those of them who have yet to do anything here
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
    ruling: Ruling | None = None
    version: int = 0  # raised by every change
    now: float = 0  # the time of the latest change
    last_active: float = 0  # the time of the latest change by a person

    def __repr__(self) -> str:
        return f"<Table {self.id} v{self.version}>"  # never the seed

    @property
    def location(self) -> Location:
        return Location(self.id, self.guild, self.channel)

    @property
    def open(self) -> bool:
        return self.status in (Status.LOBBY, Status.PLAYING)

    @property
    def closed_because(self) -> str | None:
        """The reason that was given to `close`, if it was closed."""
        return next((n.detail for n in reversed(self.notices) if n.kind == "closed"), None)

    @property
    def conceded(self) -> bool:
        """Whether its game ended because a player resigned or ran out of time."""
        return self.closed_because in tuple(Concession)

    @property
    def replayable(self) -> bool:
        """Whether it was played to the end or conceded, which reveals its seed."""
        return self.status is Status.FINISHED or self.conceded

    @property
    def void(self) -> bool:
        return self.ruling == Ruling(None)

    @property
    def awarded_to(self) -> int | None:
        """The seat that a moderator has made the winner, if one has."""
        return self.ruling.winner if self.ruling else None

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
        """The game that is being played. Raises `Refused` if there is none."""
        self.require_running()
        assert self.game is not None
        return self.game

    def require_running(self) -> None:
        """Raise `Refused` unless a game is being played."""
        if self.status is not Status.PLAYING or self.game is None:
            raise Refused("not-started" if self.open else _OVER[self.occasion])

    def require_lobby(self) -> None:
        """Raise `Refused` unless the game has yet to start."""
        if self.status is not Status.LOBBY:
            raise Refused("already-started" if self.open else _OVER[self.occasion])

    def public_view(self) -> View:
        """What anyone may see of the game, which must have begun."""
        assert self.game is not None
        return replace(view(self.game), called_off=self.status is Status.CLOSED)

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

    def has_seated(self, user: int) -> bool:
        """Whether the person ever held a seat. If they were forgotten, only until the end."""
        mark = self.mark(user)
        return any(user in seat.holders or mark in seat.forgotten for seat in self.seats)

    def own_seat(self, person: Person) -> int:
        """The person's seat. Raises `Refused` if they have none."""
        if (index := self.seat_of(person.id)) is not None:
            return index
        if self.status is not Status.LOBBY:
            raise Refused("only-watching")
        if self.challenged is None:
            raise Refused("not-seated")
        own = self.challenged.id == person.id
        raise Refused("accept-first" if own else "not-challenged", player=self.challenged.name)

    def with_seat(self, index: int, **changes: object) -> Table:
        seat = replace(self.seats[index], **changes)
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def tell(self, kind: str, seat: int | None = None, detail: str = "") -> Table:
        about = Seat() if seat is None else self.seats[seat]
        notice = Notice(self.notice_count, self.log_length, kind, about.user, about.name, detail)
        return replace(self, notices=(*self.notices, notice)[-_NOTICES_KEPT:])

    def heard_from(self, user: int) -> Table:
        """Someone has acted, so the table is not idle and they have seen what it told them."""
        seat, table = self.seat_of(user), replace(self, last_active=self.now)
        if seat is None:
            return table
        table = replace(table, called=tuple(other for other in self.called if other != user))
        return table.with_seat(seat, notices_seen=self.notice_count)

    def logged(self, place: int, author: Author, *, takeback: bool = False) -> Table:
        assert self.game is not None
        entry = LogEntry(self.log_length, place, author, self.game.history[place], takeback)
        return replace(self, log=(*self.log, entry))

    def advanced(self, game: Game, author: Author) -> Table:
        """The table with its game further on, and the new events in its log."""
        table = replace(self, game=game, status=Status.PLAYING)
        for place in range(self.move_number, len(game.history)):
            table = table.logged(place, author if game.history[place].action else Author.RULES)
        return table._ended(Status.FINISHED) if game.over else table

    def close(self, why: str, by: int | None = None) -> Table:
        return self._ended(Status.CLOSED).tell("closed", by, why) if self.open else self

    def _ended(self, status: Status) -> Table:
        return replace(
            self,
            status=status,
            seats=tuple(replace(seat, forgotten=()) for seat in self.seats),
            cuts=tuple(replace(cut, mark="") for cut in self.cuts),
            thread=None,
            removed=(),
            votes=(),
            pause=None,
            undo=None,
            takeback_allowed_by=(),
        )
