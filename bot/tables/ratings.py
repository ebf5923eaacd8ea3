"""How a rated game moves its players' ratings."""

from collections.abc import Sequence
from statistics import mean

from msgspec import Struct
from openskill.models import PlackettLuce

from bot.tables.model import DAY
from bot.tables.results import Placing

PROVISIONAL_GAMES = 5  # a rating is provisional until this many rated games
REPEAT_SECONDS = DAY
REPEAT_WEIGHT = 0.7  # what a game is worth, for each that the same pair played in that time

_FIRST_RATING, _SCALE = 1500, 40
_model = PlackettLuce()


class Skill(Struct, frozen=True):
    mu: float = _model.mu
    sigma: float = _model.sigma

    @classmethod
    def rated(cls, rating: int, sigma: float) -> "Skill":
        return cls(_model.mu + (rating - _FIRST_RATING) / _SCALE, sigma)

    @property
    def rating(self) -> int:
        """The estimate on a familiar scale, on which everyone starts at 1500."""
        return round(_FIRST_RATING + _SCALE * (self.mu - _model.mu))

    def moved(self, start: "Skill", end: "Skill") -> "Skill":
        """This skill, changed as `start` was to become `end`."""
        if self == start:
            return end
        return Skill(self.mu + end.mu - start.mu, self.sigma * end.sigma / start.sigma)


class RatedPlayer(Struct, frozen=True):
    placing: Placing
    skill: Skill
    meetings: Sequence[int]  # rated games in the last day, with each of the others


def rerated(everyone: Sequence[RatedPlayer]) -> list[Skill | None]:
    """Each one's new skill, or None if they had nobody to be measured against."""
    contest = [each for each in everyone if each.placing.place and not each.placing.left_early]
    found: list[Skill | None] = []
    for each in everyone:
        old = each.skill
        if each.placing.forfeited:
            new = _after(each, everyone)
            found.append(Skill(min(old.mu, new.mu), new.sigma))
        elif each.placing.place and len(contest) > 1:
            new, weight = _after(each, contest), mean(REPEAT_WEIGHT**n for n in each.meetings)
            mu, sigma = weight * (new.mu - old.mu), weight * (new.sigma - old.sigma)
            found.append(Skill(old.mu + mu, old.sigma + sigma))
        else:
            found.append(None)
    return found


def _after(one: RatedPlayer, contest: Sequence[RatedPlayer]) -> Skill:
    teams = [[_model.rating(each.skill.mu, each.skill.sigma)] for each in contest]
    rated = _model.rate(teams, ranks=[float(each.placing.place or 1) for each in contest])
    [new] = rated[contest.index(one)]
    return Skill(new.mu, new.sigma)
