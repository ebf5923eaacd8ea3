"""What a table that has ended means for each of its people, and for their ratings."""

from collections.abc import Sequence

from msgspec import Struct
from openskill.models import PlackettLuce

from bot.tables.model import Seat, Status, Table
from engine.cards import Clan
from engine.scoring import clan_counts, result

PROVISIONAL_GAMES = 5  # a rating is provisional until this many rated games

_model = PlackettLuce()


class Skill(Struct, frozen=True):
    mu: float = _model.mu
    sigma: float = _model.sigma

    @property
    def rating(self) -> int:
        """The estimate on a familiar scale, on which everyone starts at 1500."""
        return round(1500 + 40 * (self.mu - _model.mu))


class Placing(Struct, frozen=True):
    user: int
    name: str
    place: int
    score: int | None  # None if they did not play the game to its end
    clan: Clan | None  # the one that they had most of in front


def placings(table: Table) -> list[Placing]:
    """One for each person who began the game; a volunteer has none.

    A game that was cut short counts only if it was rated and someone had already walked out.
    """
    if table.game is None or table.open:
        return []
    final, finished = result(table.game), table.status is Status.FINISHED
    stayed = [index for index, seat in enumerate(table.seats) if not _forfeited(seat)]
    if not finished and not (table.rated and len(stayed) < len(table.seats)):
        return []
    found = []
    for index, seat in enumerate(table.seats):
        if not seat.holders:
            continue
        name = seat.name if seat.holders[-1] == seat.holders[0] else seat.first_name
        if index not in stayed:
            found.append(Placing(seat.holders[0], name, len(table.seats), None, None))
        elif not finished:
            found.append(Placing(seat.holders[0], name, 1, None, None))
        else:
            place = 1 + sum(final.places[other] < final.places[index] for other in stayed)
            clans = clan_counts(table.game.players[index].front).most_common(1)
            clan = clans[0][0] if clans else None
            found.append(Placing(seat.holders[0], name, place, final.scores[index].total, clan))
    return found


def rerated(skills: Sequence[Skill], places: Sequence[int]) -> list[Skill]:
    teams = [[_model.rating(skill.mu, skill.sigma)] for skill in skills]
    return [Skill(r.mu, r.sigma) for (r,) in _model.rate(teams, ranks=[float(p) for p in places])]


def _forfeited(seat: Seat) -> bool:
    return bool(seat.holders) and (len(seat.holders) > 1 or not seat.present)
