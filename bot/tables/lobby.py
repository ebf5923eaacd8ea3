"""A table before its game: who sits, who cuts the deck, and the start."""

import secrets
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.tables.log import Author
from bot.tables.model import NO_CHANNEL, Cut, NewThread, Occasion, Pace, Person, Seat, Status, Table
from bot.tables.refused import Refused
from engine.cards import CardSet
from engine.cards.sets import builtin_name
from engine.game.deal import starting_player
from engine.game.state import MAX_PLAYERS, MIN_PLAYERS
from engine.players import Level

LONGEST_CUT = 32
MOST_CUTS = 8


class Place(Struct, frozen=True):
    guild: int | None
    channel: int = NO_CHANNEL
    thread_name: str | None = None  # to play in a new thread of that channel


class NewTableOptions(Struct, frozen=True, kw_only=True):
    cards: CardSet
    language: str
    pace: Pace = Pace.LIVE
    rated: bool = False
    computers: Sequence[Level] = ()
    invited: Sequence[int] = ()
    challenged: Person | None = None
    start: bool = False  # with no lobby
    occasion: Occasion = Occasion.ORDINARY  # on any other, people keep the order that they came in
    seed: str | None = None  # hex; a new one if not given


def new_table(
    table_id: str, people: Sequence[Person], place: Place, options: NewTableOptions
) -> Table:
    """The first of the people is its host."""
    host, *guests = people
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
        pace=options.pace,
        rated=options.rated and can_be_rated(place.guild, options.cards),
        cards=options.cards,
        seats=(_seat_for(host),),
        invited=tuple(options.invited),
    )
    for guest in guests:
        table = join(table, guest)
    for level in options.computers:
        table = add_computer(table, host, level)
    return start(table, host) if options.start else table


def rematch(old: Table, person: Person) -> tuple[list[Person], NewTableOptions]:
    """A lobby like `old`. Its players are seated again, but never in a rated game unasked."""
    if not any(person.id in seat.holders for seat in old.seats):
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


def require_welcome(table: Table, person: Person) -> None:
    if table.mark(person.id) in table.removed:
        raise Refused("was-removed")


def join(table: Table, person: Person) -> Table:
    _require_lobby(table)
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
    _require_lobby(table)
    if table.challenged is None or table.challenged.id != person.id:
        raise Refused("not-your-challenge")
    return table.close("declined")


def leave(table: Table, person: Person) -> Table:
    _require_lobby(table)
    if table.challenged and table.challenged.id == person.id:
        return decline(table, person)
    return _without(table, table.own_seat(person))


def add_computer(table: Table, person: Person, level: Level) -> Table:
    _require_host(table, person)
    taken = {seat.computer for seat in table.seats}
    number = min(set(range(1, MAX_PLAYERS + 1)) - taken)
    return _add(replace(table, rated=False), Seat(level=level, computer=number))


def seat_key(seat: Seat) -> str:
    """Names a lobby seat in a way that survives others coming and going."""
    return f"c{seat.computer}" if seat.computer else f"u{seat.user}"


def remove(table: Table, person: Person, key: str) -> Table:
    _require_host(table, person)
    keys = [seat_key(seat) for seat in table.seats]
    if key not in keys:
        raise Refused("seat-gone")
    if user := table.seats[keys.index(key)].user:
        invited = tuple(other for other in table.invited if other != user)
        table = replace(table, removed=(*table.removed, table.mark(user)), invited=invited)
    return _without(table, keys.index(key))


def close(table: Table, person: Person) -> Table:
    _require_lobby(table)
    if person.id != table.host and not person.moderator:
        raise Refused("host-only", host=_host_name(table))
    return table.close("lobby")


def cut(table: Table, person: Person, word: str) -> Table:
    """Add a word to the salt. It stays if its author leaves, or the bot could choose by removal."""
    _require_lobby(table)
    table.own_seat(person)
    if any(earlier.user == person.id for earlier in table.cuts) or len(table.cuts) >= MOST_CUTS:
        raise Refused("already-cut")
    if not 0 < len(word) <= LONGEST_CUT:
        raise Refused("cut-length", limit=LONGEST_CUT)
    return replace(table, cuts=(*table.cuts, Cut(person.id, word)))


def set_rated(table: Table, person: Person, rated: bool) -> Table:
    _require_host(table, person)
    if not rated or table.rated:
        return replace(table, rated=rated)
    if table.challenged:  # they could accept the terms that they were first shown
        raise Refused("challenge-waits", player=table.challenged.name)
    if any(seat.computer for seat in table.seats) or not can_be_rated(table.guild, table.cards):
        raise Refused("cannot-be-rated")
    # The others sat down to a casual game, so they are asked to join again.
    others = tuple(user for user in table.owners if user != person.id)
    return replace(table, rated=True, seats=(_seat_for(person),), invited=others)


def can_be_rated(guild: int | None, cards: CardSet) -> bool:
    return guild is not None and builtin_name(cards) is not None


def start(table: Table, person: Person) -> Table:
    _require_host(table, person)
    if table.challenged:
        raise Refused("challenge-waits", player=table.challenged.name)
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


def _add(table: Table, seat: Seat) -> Table:
    if len(table.seats) + bool(table.challenged) >= MAX_PLAYERS:
        raise Refused("table-full")
    return replace(table, seats=(*table.seats, seat))


def _without(table: Table, index: int) -> Table:
    table = replace(table, seats=table.seats[:index] + table.seats[index + 1 :])
    if not table.owners:
        return table.close("empty")
    return table if table.host in table.owners else replace(table, host=table.owners[0])


def _require_lobby(table: Table) -> None:
    if table.status is not Status.LOBBY:
        raise Refused("already-started" if table.open else "table-over")


def _require_host(table: Table, person: Person) -> None:
    _require_lobby(table)
    if person.id != table.host:
        raise Refused("host-only", host=_host_name(table))


def _host_name(table: Table) -> str:
    return next(seat.name for seat in table.seats if seat.user == table.host)
