"""A table before its game: who sits, who cuts the deck, and the start."""

import secrets
from collections.abc import Collection

from msgspec.structs import replace

from bot.tables.model import Cut, Pace, Person, Seat, Status, Table
from bot.tables.refused import Refused
from engine.cards import CardSet
from engine.deal import new_game, starting_player
from engine.players import Level
from engine.sets import builtin_cards
from engine.state import MAX_PLAYERS, MIN_PLAYERS

LONGEST_CUT = 32
MOST_CUTS = 8


def open_table(
    host: Person,
    *,
    guild: int | None,
    channel: int,
    cards: CardSet,
    language: str,
    pace: Pace = Pace.LIVE,
    rated: bool = False,
) -> Table:
    return Table(
        id=secrets.token_hex(6),
        seed=secrets.token_hex(32),
        guild=guild,
        channel=channel,
        host=host.id,
        language=language,
        pace=pace,
        rated=rated and can_be_rated(guild, cards),
        cards=cards,
        seats=(_seat_for(host),),
    )


def join(table: Table, person: Person) -> Table:
    _require_lobby(table)
    if table.seat_of(person.id) is not None:
        raise Refused("already-seated")
    return _add(table, _seat_for(person))


def leave(table: Table, person: Person) -> Table:
    _require_lobby(table)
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
    if any(seat.computer for seat in table.seats) or not can_be_rated(table.guild, table.cards):
        raise Refused("cannot-be-rated")
    # The others sat down to a casual game, so they are asked to join again.
    others = tuple(user for user in table.owners if user != person.id)
    return replace(table, rated=True, seats=(_seat_for(person),), invited=others)


def rematch(old: Table, person: Person, cards: CardSet, with_room: Collection[int]) -> Table:
    """A lobby like `old`. Its players are seated again, but never in a rated game unasked."""
    if not any(person.id in seat.holders for seat in old.seats):
        raise Refused("did-not-play")
    table = open_table(
        person,
        guild=old.guild,
        channel=old.channel,
        cards=cards,
        language=old.language,
        pace=old.pace,
        rated=old.rated,
    )
    others = [seat for seat in old.seats if seat.user not in (None, person.id)]
    seats = [seat for seat in old.seats if seat.computer]
    if not old.rated:
        stayed = [seat for seat in others if seat.present and seat.user in with_room]
        seats += [_seat_for(Person(seat.user, seat.name)) for seat in stayed if seat.user]
    invited = tuple(seat.user for seat in others if seat.user)
    return replace(table, seats=(*table.seats, *seats)[:MAX_PLAYERS], invited=invited)


def can_be_rated(guild: int | None, cards: CardSet) -> bool:
    return guild is not None and cards == builtin_cards()


def start(table: Table, person: Person) -> Table:
    _require_host(table, person)
    if len(table.seats) < MIN_PLAYERS:
        raise Refused("too-few-players")
    seed, players = bytes.fromhex(table.seed), len(table.seats)
    first = starting_player(players, seed, table.salt)
    game = new_game(table.cards, players, seed, table.salt)
    seats = table.seats[first:] + table.seats[:first]
    stored = table.version > 0  # a solo game starts before it has been shown as a lobby
    started = replace(table, seats=seats, invited=()).tell("started" if stored else "started-solo")
    return replace(started, game=game, status=Status.FINISHED if game.over else Status.PLAYING)


def _seat_for(person: Person) -> Seat:
    return Seat(person.name, person.id, holders=(person.id,))


def _add(table: Table, seat: Seat) -> Table:
    if len(table.seats) >= MAX_PLAYERS:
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
