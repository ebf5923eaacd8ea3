"""What a table that has ended means for each of its people.

The announcement, the statistics and the ratings are all made from `places`, so they agree.
"""

from msgspec import Struct

from bot.tables.model import Seat, Status, Table
from engine.cards import Clan
from engine.rules.scoring import clan_counts, result

FIRST_ROUNDS = 5  # nobody gains rating from someone who abandons a game within these


class Placing(Struct, frozen=True):
    user: int
    name: str
    place: int | None  # None if the game does not count for them
    score: int | None = None  # None unless they played the game to its end
    clan: Clan | None = None  # the one that they had most of in front
    forfeited: bool = False
    left_early: bool = False


def forfeits(table: Table) -> list[int]:
    """The seats that are placed last whatever their score, if the game ends now."""
    if not table.competitive or table.game is None:
        return []
    return [i for i, seat in enumerate(table.seats) if seat.level or len(seat.holders) > 1]


def left_early(seat: Seat) -> bool:
    return seat.left_in is not None and seat.left_in <= FIRST_ROUNDS


def places(table: Table) -> list[int | None]:
    """Each seat's place. A game that was cut short gives places only after a forfeit."""
    seats, forfeited = range(len(table.seats)), forfeits(table)
    if table.game is None or table.open:
        return [None for _ in seats]
    by_score = result(table.game).places
    contested = any(table.in_tournament or not left_early(table.seats[s]) for s in forfeited)

    def place(seat: int) -> int | None:
        if seat in forfeited:
            return len(seats)
        if table.status is not Status.FINISHED:
            return 1 if contested else None
        rivals = (other for other in seats if other not in forfeited)
        return 1 + sum(by_score[other] < by_score[seat] for other in rivals)

    return [place(seat) for seat in seats]


def placings(table: Table) -> list[Placing]:
    """One for each person who began the game, and in a casual one for a volunteer who ends it."""
    by_seat, forfeited = places(table), forfeits(table)
    if table.game is None or not any(by_seat):
        return []
    scores, found = result(table.game).scores, []
    for index, (seat, place) in enumerate(zip(table.seats, by_seat, strict=True)):
        stayed = seat.holders and not seat.level and index not in forfeited
        finisher = seat.holders[-1] if stayed else None
        if finisher is not None and table.status is Status.FINISHED:
            clans = clan_counts(table.game.players[index].front).most_common(1)
            clan = clans[0][0] if clans else None
            found.append(Placing(finisher, seat.name, place, scores[index].total, clan))
        elif finisher is not None:
            found.append(Placing(finisher, seat.name, place))
        if seat.holders and seat.holders[0] != finisher:
            name = seat.name if seat.holders[-1] == seat.holders[0] else seat.first_name
            last, early = len(table.seats), left_early(seat)
            found.append(Placing(seat.holders[0], name, last, forfeited=True, left_early=early))
    return found
