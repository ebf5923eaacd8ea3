"""Cards, and the cards in front of a player, as the rules know them: by what their effects yield.

A search asks the same questions millions of times, so each answer is worked out once and kept.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Final

from engine.cards import MOST_CARDS, Card, Clan, SetBonuses
from engine.cards.effects import MIXED_FRONT, NOTHING, Effect, Gains, Holdings, Moment
from engine.rules.changes import GOLD, VIKINGS, Cause, Gained, Resource, Rule

ONE_CLAN_SET: Final = 5
CLANS: Final = len(Clan)
AMPLE_DECK: Final = 2  # cards, which is as many as nearly any move takes from it
_PIECES_KEPT = 4 * MOST_CARDS  # ample, so that a piece is never forgotten while it is in use
_FRONTS_KEPT = 1024
_REACTION_RULES = {Moment.TURN: Rule.INCOME, Moment.ROBBED: Rule.ROBBED}


class Piece:
    """One card. Equal cards have the same piece, so pieces compare by identity.

    A card that offers options has a further piece for each: the card as it is with that option.
    """

    def __init__(self, card: Card, option: int | None = None) -> None:
        self.card = card
        self.option = option
        self.cause = Cause(Rule.EFFECT, card.id)
        self.cost = card.cost
        self.clan = card.clan
        self.points = card.points
        self.hand_points = card.hand_points
        self.one_shot = card.one_shot
        self.needs_viking = card.needs_viking
        self.has_ability = bool(card.abilities)
        self.needs_target = card.needs_target
        self.question = next((e.question for e in card.effects if e.question), None)
        self.options = [Piece(card.variants[n], n) for n in range(len(card.options))]

        played = Moment.USE if card.one_shot else Moment.LAID
        # The target of an ability that asks a question is named with the answer.
        self.aimed_when_used = self.needs_target and not self.question
        self.aimed_when_played = (
            self.aimed_when_used
            if card.one_shot
            else any(e.needs_target for e in card.effects if e.moment is played)
        )
        self.on_use = card.base_gains
        self.on_play = card.gains((), played)
        self.gains_vary = any(e.gains(MIXED_FRONT) != e.gains(()) for e in card.effects)
        # Whether playing or activating it makes the same changes at any table with an ample deck.
        self.self_contained = not (self.gains_vary or self.question) and not any(
            (gains.cards > AMPLE_DECK or gains.clears or gains.taken_gold or gains.taken_vikings)
            or (gains.takes_from_each or gains.gives_to_each)
            for gains in (self.on_use, self.on_play)
        )

        self.guards = any(effect.guards() for effect in card.effects)
        self.counting = _answering(card, "points")
        self.shifting = _answering(card, "shifting_points")
        self.discounts = _answering(card, "discount")
        self.reactions = [
            (effect.moment, effect, Cause(_REACTION_RULES.get(effect.moment, Rule.REWARD), card.id))
            for effect in card.effects
            if effect.moment not in (Moment.USE, Moment.LAID, Moment.NEVER)
        ]

    def __repr__(self) -> str:
        return repr(self.card)

    def ability_with(self, chosen: Piece) -> Piece:
        """The piece whose ability is used once this one's question has that answer."""
        return self if chosen.option is None else chosen


def _answering(card: Card, question: str) -> list[Effect]:
    """The card's effects that have an answer of their own to one of `Effect`'s questions."""
    silence = getattr(Effect, question)
    return [effect for effect in card.effects if getattr(type(effect), question) is not silence]


class Front:
    """The cards in front of one player. It never changes: `plus` gives the next one."""

    def __init__(self, pieces: tuple[Piece, ...]) -> None:
        self.pieces = pieces
        self.cards = tuple([piece.card for piece in pieces])
        self.size = len(pieces)
        self.guarded = False
        # The cards that alter what a move costs or brings.
        self.modifiers = tuple([piece for piece in pieces if piece.reactions or piece.discounts])
        self.abilities: list[Piece] = []  # one of each
        self.counting: list[Effect] = []
        self.shifting: list[Effect] = []
        self.discounts: list[Effect] = []
        self.clans: dict[Clan, int] = {}
        self.largest_clan = self.printed_points = 0
        self.questions = 0  # how many of the abilities ask one
        self.rewards: dict[str, list[Gained]] = {}  # by moment, card by card
        gains: dict[str, Gains] = {}
        for piece in pieces:
            self._count(piece)
            for moment, effect, cause in piece.reactions:
                reward = effect.gains(self.cards)
                gains[moment] = gains.get(moment, NOTHING) + reward
                self.rewards[moment] = self.rewards.get(moment, []) + gained(reward, cause)
        self.counted_points = sum([effect.points(self.cards) for effect in self.counting])
        self.on_buy = gains.get("buy", NOTHING)
        self.on_play = gains.get("play", NOTHING)
        self.on_discard = gains.get("discard", NOTHING)
        self.on_activate = gains.get("activate", NOTHING)
        self.on_turn = gains.get("turn", NOTHING)
        self.on_robbed = gains.get("robbed", NOTHING)
        self._uses: dict[Piece, Gains] = {}

    def _count(self, piece: Piece) -> None:
        self.printed_points += piece.points
        self.guarded = self.guarded or piece.guards
        self.counting += piece.counting
        self.shifting += piece.shifting
        self.discounts += piece.discounts
        if piece.has_ability and piece not in self.abilities:
            self.abilities.append(piece)
            self.questions += piece.question is not None
        if piece.clan is not None:
            of_clan = self.clans[piece.clan] = self.clans.get(piece.clan, 0) + 1
            self.largest_clan = max(self.largest_clan, of_clan)

    def plus(self, piece: Piece) -> Front:
        return _front((*self.pieces, piece))

    def price(self, piece: Piece) -> int:
        """What the owner pays to buy a card, and again to play it."""
        if not self.discounts:
            return piece.cost
        return max(0, piece.cost - sum([effect.discount(piece.card) for effect in self.discounts]))

    def using(self, piece: Piece) -> Gains:
        """What a card's ability yields to the owner."""
        if not piece.gains_vary:
            return piece.on_use
        if piece not in self._uses:
            self._uses[piece] = piece.card.gains(self.cards)
        return self._uses[piece]

    def playing(self, piece: Piece) -> Gains:
        """What a card yields as the owner plays it. One that is laid counts itself."""
        if not piece.gains_vary:
            return piece.on_play
        if piece.one_shot:
            return self.using(piece)
        return piece.card.gains((*self.cards, piece.card), Moment.LAID)

    def set_points(self, bonuses: SetBonuses) -> int:
        return set_bonus(bonuses, self.largest_clan, len(self.clans))


def gained(gains: Gains, cause: Cause) -> list[Gained]:
    """The part of some gains that their owner gets from the pool."""
    changes = [Gained(GOLD, gains.gold, cause)] if gains.gold else []
    if gains.vikings:
        changes.append(Gained(VIKINGS, gains.vikings, cause))
    if gains.actions:
        changes.append(Gained(Resource.ACTIONS, gains.actions, cause))
    if gains.discards:
        changes.append(Gained(Resource.FREE_DISCARDS, gains.discards, cause))
    return changes


def set_bonus(bonuses: SetBonuses, largest_clan: int, different_clans: int) -> int:
    one_clan = bonuses.one_clan if largest_clan >= ONE_CLAN_SET else 0
    return one_clan + (bonuses.each_clan if different_clans == CLANS else 0)


def shifting_points(effects: Sequence[Effect], holdings: Holdings) -> int:
    return sum([effect.shifting_points(holdings) for effect in effects])


@lru_cache(_PIECES_KEPT)
def piece_of(card: Card) -> Piece:
    return Piece(card)


def front_of(cards: Iterable[Card]) -> Front:
    return _front(tuple(map(piece_of, cards)))


@lru_cache(_FRONTS_KEPT)
def _front(pieces: tuple[Piece, ...]) -> Front:
    return Front(pieces)
