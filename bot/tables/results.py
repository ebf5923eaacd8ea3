"""What a table that has ended means for each of its people.

The announcement, the statistics and the ratings are all made from `places`, so they agree.
"""

from collections.abc import Iterable

from msgspec import Struct

from bot.tables.log import Author, LogEntry
from bot.tables.model import Concession, Person, Seat, Status, Table
from engine.cards import Clan
from engine.game.state import result
from engine.players import Level
from engine.rules.scoring import Result, clan_counts

FIRST_ROUNDS = 5  # nobody gains rating from someone who abandons a game within these


class Placing(Struct, frozen=True):
    seat: int
    user: int
    name: str
    place: int | None  # None if the game does not count for them
    score: int | None = None  # None unless they played the game to its end
    clan: Clan | None = None  # the one that they had most of in front
    forfeited: bool = False
    left_early: bool = False


def forfeits(table: Table) -> list[int]:
    """The seats that are placed last whatever their score, if the game ends now."""
    at_stake = table.competitive and table.game is not None
    return [
        index
        for index, seat in enumerate(table.seats)
        if seat.conceded or (at_stake and (seat.level or len(seat.holders) > 1))
        if not table.void and index != table.awarded_to
    ]


def last_standing(table: Table) -> int | None:
    """The seat that would win if a running game ended now, because all the others would forfeit."""
    standing = set(range(len(table.seats))).difference(forfeits(table))
    return standing.pop() if table.status is Status.PLAYING and len(standing) == 1 else None


def movers(log: Iterable[LogEntry]) -> set[int]:
    """The seats at which a person has made a move."""
    return {entry.event.seat for entry in log if entry.author is Author.PERSON}


def left_early(seat: Seat) -> bool:
    return seat.left_in is not None and seat.left_in <= FIRST_ROUNDS


def places(table: Table) -> list[int | None]:
    """Each seat's place. A game that was cut short has them only after a forfeit or an award."""
    seats, forfeited = range(len(table.seats)), forfeits(table)
    if table.game is None or table.open or table.void:
        return [None for _ in seats]
    if table.awarded_to is not None:
        own = result(table.game)  # the others keep their order, if they played to the end
        order = own.places if table.status is Status.FINISHED else [1 for _ in seats]
        awarded = tuple(0 if seat == table.awarded_to else order[seat] for seat in seats)
        return list(Result(own.scores, awarded).after_forfeits(forfeited).places)
    if table.status is Status.FINISHED:
        return list(result(table.game).after_forfeits(forfeited).places)
    contested = table.closed_because in ("walkover", "claimed", *Concession) or any(
        table.in_tournament or not left_early(table.seats[seat]) for seat in forfeited
    )
    return [len(seats) if seat in forfeited else 1 if contested else None for seat in seats]


def credited(table: Table, index: int) -> Person | None:
    """Who a seat's win counts for: its first holder, or in a casual game its last."""
    seat = table.seats[index]
    if not seat.holders:
        return None
    user = seat.holders[0 if table.competitive else -1]
    return Person(user, seat.name if user == seat.holders[-1] else seat.first_name)


def strongest_computer(table: Table) -> Level | None:
    """Of those that the game began with, so that a stand-in does not count."""
    levels = {seat.level for seat in table.seats if seat.computer is not None}
    return next((level for level in reversed(Level) if level in levels), None)


def placings(table: Table) -> list[Placing]:
    """One for each person who began the game, and in a casual one for a volunteer who ends it."""
    by_seat, forfeited = places(table), forfeits(table)
    if table.game is None or not any(by_seat):
        return []
    scores, found = result(table.game).scores, []
    for index, (seat, place) in enumerate(zip(table.seats, by_seat, strict=True)):
        # Resigning a casual game is losing it, also for a volunteer.
        stayed = seat.holders and not seat.level and not (table.competitive and index in forfeited)
        finisher = credited(table, index) if stayed or index == table.awarded_to else None
        if finisher and table.status is Status.FINISHED:
            clans = clan_counts(table.game.players[index].front).most_common(1)
            clan, score = clans[0][0] if clans else None, scores[index].total
            found.append(Placing(index, finisher.id, finisher.name, place, score, clan))
        elif finisher:
            found.append(Placing(index, finisher.id, finisher.name, place))
        if seat.holders and not (finisher and finisher.id == seat.holders[0]):
            name = seat.name if seat.holders[-1] == seat.holders[0] else seat.first_name
            user, last, early = seat.holders[0], len(table.seats), left_early(seat)
            found.append(Placing(index, user, name, last, forfeited=True, left_early=early))
    return found
