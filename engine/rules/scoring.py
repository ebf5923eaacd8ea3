"""Scores, and who wins."""

from collections import Counter
from collections.abc import Collection, Sequence

from msgspec import Struct

from engine.cards import Card, Clan


class Score(Struct, frozen=True):
    front: int
    hand: int
    sets: int
    vikings: int

    @property
    def total(self) -> int:
        return self.front + self.hand + self.sets + self.vikings


class Result(Struct, frozen=True):
    scores: tuple[Score, ...]
    places: tuple[int, ...]  # by seat; 1 is best, and a full tie shares a place
    forfeited: tuple[int, ...] = ()  # seats that are placed last whatever they scored

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    @property
    def tie_broken(self) -> bool:
        """Whether cards in front had to separate players who shared the best score."""
        totals = [s.total for seat, s in enumerate(self.scores) if seat not in self.forfeited]
        return totals.count(max(totals, default=0)) > len(self.winners)

    def after_forfeits(self, forfeited: Collection[int]) -> "Result":
        """The result in which these seats share the last place, and the others close up."""
        stayed = [place for seat, place in enumerate(self.places) if seat not in forfeited]
        places = tuple(
            len(self.places) if seat in forfeited else 1 + sum(other < place for other in stayed)
            for seat, place in enumerate(self.places)
        )
        return Result(self.scores, places, tuple(forfeited))


def clan_counts(front: Sequence[Card]) -> Counter[Clan]:
    return Counter(card.clan for card in front if card.clan)
