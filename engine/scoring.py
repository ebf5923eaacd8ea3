"""Scores, and who wins."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from engine.cards import Card, CardSet, Clan
from engine.state import Game

ONE_CLAN_SET = 5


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


def card_points(card: Card, front: Sequence[Card]) -> int:
    """What a card scores as one of `front`."""
    return card.points + sum(effect.points(front) for effect in card.lasting)


def set_points(cards: CardSet, front: Sequence[Card]) -> int:
    clans = clan_counts(front)
    one_clan = any(count >= ONE_CLAN_SET for count in clans.values())
    each_clan = len(clans) == len(Clan)
    return cards.sets.one_clan * one_clan + cards.sets.each_clan * each_clan


def tally(cards: CardSet, front: Sequence[Card], hand: Sequence[Card], vikings: int) -> Score:
    return Score(
        front=sum(card_points(card, front) for card in front),
        hand=sum(card.hand_points for card in hand),
        sets=set_points(cards, front),
        vikings=vikings,
    )


def score(game: Game, seat: int) -> Score:
    """A seat's full score, hand points included."""
    player = game.players[seat]
    return tally(game.cards, player.front, player.hand, player.vikings)


def result(game: Game) -> Result:
    """The scores and places if the game ended now."""
    scores = tuple(score(game, seat) for seat in range(len(game.players)))
    standings = [(s.total, len(p.front)) for s, p in zip(scores, game.players, strict=True)]
    places = tuple(1 + sum(other > own for other in standings) for own in standings)
    return Result(scores, places)
