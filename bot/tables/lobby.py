"""A table before its game: who sits, who cuts the deck, and the start."""

import secrets
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.tables.log import Author
from bot.tables.model import (
    LONGEST_ROUND,
    NO_CHANNEL,
    SHORTEST_ROUND,
    Cut,
    NewThread,
    Occasion,
    Pace,
    Person,
    Seat,
    Status,
    Table,
)
from bot.tables.refused import Refused
from engine.cards import CardSet
from engine.cards.sets import builtin_name
from engine.game.deal import starting_player
from engine.players import Level
from engine.rules.limits import MAX_PLAYERS, MIN_PLAYERS

LONGEST_CUT = 32
MOST_CUTS = 8


class Venue(Struct, frozen=True):
    guild: int | None
    channel: int = NO_CHANNEL
    thread_name: str | None = None  # to play in a new thread of that channel


class NewTableOptions(Struct, frozen=True, kw_only=True):
    cards: CardSet
    language: str
    pace: Pace = Pace.LIVE
    round_length: int | None = None  # seconds; a tournament's chess clock, which replaces the pace
    rated: bool = False
    computers: Sequence[Level] = ()
    invited: Sequence[int] = ()
    challenged: Person | None = None
    start: bool = False  # with no lobby
    occasion: Occasion = Occasion.ORDINARY  # on any other, people keep the order that they came in
    seed: str | None = None  # hex; a new one if not given


def new_table(
    table_id: str, people: Sequence[Person], place: Venue, options: NewTableOptions
) -> Table:
    """Return a lobby, or with `options.start` a game, whose host is the first of the people.

    Raises `ValueError` for a round length that is out of range, or is not a tournament's.
    """
    host, *guests = people
    length = options.round_length
    if length is not None and not SHORTEST_ROUND <= length <= LONGEST_ROUND:
        raise ValueError(f"a round lasts from half an hour to two weeks, not {length} seconds")
    if length and options.occasion is not Occasion.TOURNAMENT:
        raise ValueError("only a tournament's table has a round length")
    thread = NewThread(place.channel, place.thread_name) if place.thread_name else None
    table = Table(
        id=table_id,
        seed=options.seed or secrets.token_hex(32),
        occasion=options.occasion,
        challenged=options.challenged,
        guild=place.guild,
        channel=NO_CHANNEL if thread else place.channel,
        thread=thread,
        private=place.channel == NO_CHANNEL,
        stalled=thread is not None,  # so that its clock starts only once it is shown
        host=host.id,
        language=options.language,
        pace=Pace.for_round(length) if length else options.pace,
        round_length=length,
        rated=options.rated and not options.computers and can_be_rated(place.guild, options.cards),
        cards=options.cards,
        seats=(_seat_for(host),),
        invited=tuple(options.invited),
        called=tuple(user for user in options.invited if user != host.id),
    )
    for guest in guests:
        table = join(table, guest)
    for level in options.computers:
        table = _with_computer(table, level)
    return start(table, host) if options.start else table


def rematch(old: Table, person: Person) -> tuple[list[Person], NewTableOptions]:
    """A lobby like `old`. Its players are seated again, but never in a rated game unasked."""
    if not old.has_seated(person.id):
        raise Refused("did-not-play")
    others = {seat.user: seat for seat in old.seats if seat.user and seat.user != person.id}
    stayed = [Person(user, seat.name) for user, seat in others.items() if seat.present]
    options = NewTableOptions(
        cards=old.cards,
        language=old.language,
        pace=old.pace,
        rated=old.rated,
        computers=[seat.level for seat in old.seats if seat.computer and seat.level],
        invited=list(others),
    )
    return [person, *([] if old.rated else stayed)][: MAX_PLAYERS - len(options.computers)], options


def is_rematch_of(table: Table, old: Table) -> bool:
    """Whether this is a lobby that one of the old game's players opened, on that game's terms."""
    waiting = table.status is Status.LOBBY and table.challenged is None
    return old.has_seated(table.host) and waiting and _terms(table) == _terms(old)


def require_welcome(table: Table, person: Person) -> None:
    if table.mark(person.id) in table.removed:
        raise Refused("was-removed")


def join(table: Table, person: Person) -> Table:
    table.require_lobby()
    if table.seat_of(person.id) is not None:
        raise Refused("already-seated")
    require_welcome(table, person)
    if table.challenged is None:
        return _add(table, _seat_for(person))
    if table.challenged.id != person.id:
        raise Refused("not-challenged", player=table.challenged.name)
    accepted = _add(replace(table, challenged=None), _seat_for(person))
    return start(accepted, Person(table.host, ""))


def decline(table: Table, person: Person) -> Table:
    table.require_lobby()
    if table.challenged is None or table.challenged.id != person.id:
        raise Refused("not-your-challenge")
    return table.close("declined")


def leave(table: Table, person: Person) -> Table:
    table.require_lobby()
    if table.challenged and table.challenged.id == person.id:
        return decline(table, person)
    return _without(table, table.own_seat(person))


def add_computer(table: Table, person: Person, level: Level) -> Table:
    _require_say(table, person)
    return _with_stakes(_with_computer(table, level), rated=False)


def seat_key(seat: Seat) -> str:
    """Names a lobby seat in a way that survives others coming and going."""
    return f"c{seat.computer}" if seat.computer else f"u{seat.user}"


def remove(table: Table, person: Person, key: str) -> Table:
    _require_say(table, person)
    keys = [seat_key(seat) for seat in table.seats]
    if key not in keys:
        raise Refused("seat-gone")
    if user := table.seats[keys.index(key)].user:
        invited = tuple(other for other in table.invited if other != user)
        table = replace(table, removed=(*table.removed, table.mark(user)), invited=invited)
    return _without(table, keys.index(key))


def close(table: Table, person: Person) -> Table:
    table.require_lobby()
    if person.id != table.host and not person.moderator:
        raise Refused("host-only", host=_host_name(table))
    return table.close("lobby" if person.id == table.host else "lobby-by-moderator")


def cut(table: Table, person: Person, word: str) -> Table:
    """Add a word to the salt. It stays if its author leaves, or the bot could choose by removal."""
    table.require_lobby()
    if table.challenged is None or table.challenged.id != person.id:  # accepting starts the game
        table.own_seat(person)
    again = any(c.user == person.id or c.mark == table.mark(person.id) for c in table.cuts)
    if again or len(table.cuts) >= MOST_CUTS:
        raise Refused("already-cut")
    if not 0 < len(word) <= LONGEST_CUT:
        raise Refused("cut-length", limit=LONGEST_CUT)
    return replace(table, cuts=(*table.cuts, Cut(person.id, word)))


def set_rated(table: Table, person: Person, rated: bool) -> Table:
    _require_say(table, person)
    people_only = not any(seat.computer for seat in table.seats)
    if rated and not (people_only and can_be_rated(table.guild, table.cards)):
        raise Refused("cannot-be-rated")
    return _with_stakes(table, rated=rated)


def can_be_rated(guild: int | None, cards: CardSet) -> bool:
    return guild is not None and builtin_name(cards) is not None


def start(table: Table, person: Person) -> Table:
    _require_say(table, person)
    if len(table.seats) < MIN_PLAYERS:
        raise Refused("too-few-players")
    first = first_seat(table)
    seats = table.seats[first:] + table.seats[:first]
    started = replace(table, seats=seats, invited=()).tell("started")
    return started.advanced(table.opening(), Author.RULES)


def first_seat(table: Table) -> int:
    """Which of the lobby's people moves first."""
    if table.occasion is not Occasion.ORDINARY:
        return 0
    return starting_player(len(table.seats), bytes.fromhex(table.seed), table.salt)


def _seat_for(person: Person) -> Seat:
    return Seat(person.name, person.id, holders=(person.id,))


def _terms(table: Table) -> object:
    levels = sorted(seat.level for seat in table.seats if seat.computer and seat.level)
    return table.rated, table.pace, table.cards, levels


def _with_stakes(table: Table, *, rated: bool) -> Table:
    """The others sat down on other terms, so a change asks them to join again."""
    if rated == table.rated:
        return table
    kept = tuple(seat for seat in table.seats if seat.user in (table.host, None))
    asked = dict.fromkeys(user for user in (*table.invited, *table.owners) if user != table.host)
    return replace(table, rated=rated, seats=kept, invited=tuple(asked))


def _with_computer(table: Table, level: Level) -> Table:
    free = set(range(1, MAX_PLAYERS + 1)) - {seat.computer for seat in table.seats}
    return _add(table, Seat(level=level, computer=min(free)))


def _add(table: Table, seat: Seat) -> Table:
    if len(table.seats) + bool(table.challenged) >= MAX_PLAYERS:
        raise Refused("table-full")
    return replace(table, seats=(*table.seats, seat))


def _without(table: Table, index: int) -> Table:
    table = replace(table, seats=table.seats[:index] + table.seats[index + 1 :])
    if not table.owners:
        return table.close("empty")
    return table if table.host in table.owners else replace(table, host=table.owners[0])


def _require_say(table: Table, person: Person) -> None:
    """Only the host changes or starts a lobby, and a challenge stays as it was first shown."""
    table.require_lobby()
    if person.id != table.host:
        raise Refused("host-only", host=_host_name(table))
    if table.challenged:
        raise Refused("challenge-waits", player=table.challenged.name)


def _host_name(table: Table) -> str:
    return next(seat.name for seat in table.seats if seat.user == table.host)
