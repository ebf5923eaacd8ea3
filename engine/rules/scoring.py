"""Scores, and who wins."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from engine.cards import Card, CardSet, Clan
from engine.cards.effects import Standing
from engine.game.state import Game
from engine.rules.pieces import ONE_CLAN_SET as ONE_CLAN_SET
from engine.rules.pieces import front_of, shifting_points
from engine.rules.position import position_of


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

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(self.places) if place == 1)

    @property
    def tie_broken(self) -> bool:
        """Whether cards in front had to separate players who shared the best score."""
        best = max(score.total for score in self.scores)
        return sum(score.total == best for score in self.scores) > len(self.winners)


def clan_counts(front: Sequence[Card]) -> Counter[Clan]:
    return Counter(card.clan for card in front if card.clan)


def card_points(card: Card, front: Sequence[Card], standing: Standing | None = None) -> int:
    """What a card scores as one of `front`. Without a `standing`, no points that follow from it."""
    counted = sum(effect.points(front) for effect in card.effects)
    return card.points + counted + (shifting_points(card.effects, standing) if standing else 0)


def set_points(cards: CardSet, front: Sequence[Card]) -> int:
    return front_of(front).set_points(cards.sets)


def tally(cards: CardSet, front: Sequence[Card], hand: Sequence[Card], vikings: int) -> Score:
    """The points of some cards apart from any game, so without those that follow from one."""
    in_front = sum(card_points(card, front) for card in front)
    return Score(in_front, sum(c.hand_points for c in hand), set_points(cards, front), vikings)


def score(game: Game, seat: int) -> Score:
    """A seat's full score, hand points included."""
    position = position_of(game)
    return Score(*position.points(position.seats[seat]))


def result(game: Game) -> Result:
    """The scores and places if the game ended now."""
    scores = tuple(score(game, seat) for seat in range(len(game.players)))
    standings = [(s.total, len(p.front)) for s, p in zip(scores, game.players, strict=True)]
    places = tuple(1 + sum(other > own for other in standings) for own in standings)
    return Result(scores, places)
