"""What a card would add to a player's cards in front, at the prices of an average turn.

Everything is in points. The weights here, in `outlook` and in `evaluation` were fitted by
self-play, for strength alone.
"""

from engine.cards import Clan
from engine.effects import Gains
from engine.players.pieces import Front, Piece
from engine.scoring import ONE_CLAN_SET, card_points
from engine.state import MAX_FRONT

ACTION = 1.8
GOLD = 0.35
VIKING = 2.1
DRAWN_CARD = 1.4
EXTRA_DISCARD = 2.1
HARM = 0.28  # what an opponent's loss is worth, beside the same gain of one's own

LEAST_INCOME = 1.3  # gold for an action, to a player with no card that earns any
INCOME_RATE = 0.55  # points a turn, for each action saved in earning one gold
ABILITY_USE = 0.099  # the share of turns in which a good ability is used
BUY_REWARD_RATE = 0.24  # points a turn, for each gold that a buy earns
PLAY_REWARD_RATE = 0.4
DISCARD_REWARD_RATE = 0.078
GUARD_RATE = 0.098
GROWTH = 0.88  # for each free place, of what a card gains from an average neighbour
ONE_CLAN_ODDS = 0.48  # of finding each card that a set still lacks
EACH_CLAN_ODDS = 0.44

CLANS = len(Clan)


class Prospect:
    def __init__(self, points: float, promise: float, rate: float) -> None:
        self.points = points  # at once
        self.promise = promise  # from cards yet to come, given time
        self.rate = rate  # for each turn that is left


class Prospects:
    """The prospect of any card beside one front."""

    def __init__(self, front: Front) -> None:
        self.front = front
        self.income = LEAST_INCOME
        self._best_use = ACTION
        for piece in front.abilities:
            gains = front.gains(piece)
            self.income = max(self.income, _income(piece, gains))
            if not gains.actions:
                self._best_use = max(self._best_use, _use(piece, gains))
        self._clans: dict[Clan, int] = {}
        for card in front.cards:
            if card.clan:
                self._clans[card.clan] = self._clans.get(card.clan, 0) + 1
        self._largest_clan = max(self._clans.values(), default=0)
        self._counting = [piece.card for piece in front.pieces if piece.points_vary]
        self._counted = sum([card_points(card, front.cards) for card in self._counting])
        self._sets, self._hopes = self._set_points(self._largest_clan, len(self._clans), front.size)
        self._known: dict[Piece, Prospect] = {}

    def of(self, piece: Piece) -> Prospect:
        prospect = self._known.get(piece)
        if prospect is None:
            prospect = self._one_shot(piece) if piece.one_shot else self._lasting(piece)
            self._known[piece] = prospect
        return prospect

    def _one_shot(self, piece: Piece) -> Prospect:
        gains = self.front.gains(piece)
        at_once = gains.vikings + gains.taken_vikings * (1 + HARM) + gains.actions * ACTION
        return Prospect(at_once, _worth(gains) - at_once, 0.0)

    def _lasting(self, piece: Piece) -> Prospect:
        card, size = piece.card, self.front.size + 1
        points, gains = card.points, piece.base_gains
        if self._counting or piece.points_vary or piece.gains_vary:
            cards = [*self.front.cards, card]
            counted = sum([card_points(other, cards) for other in self._counting])
            points = card_points(card, cards) + counted - self._counted
            if piece.gains_vary:
                gains = card.gains(cards)

        largest, different = self._largest_clan, len(self._clans)
        if card.clan:
            kin = self._clans.get(card.clan, 0)
            largest, different = max(largest, kin + 1), different + (kin == 0)
        sets, hopes = self._set_points(largest, different, size)
        promise = hopes - self._hopes + GROWTH * piece.growth * (MAX_FRONT - size)
        return Prospect(points + sets - self._sets, promise, self._rate(piece, gains))

    def _set_points(self, largest: int, different: int, size: int) -> tuple[int, float]:
        """The bonuses that are won, and what those still within reach are worth."""
        bonuses, won, hopes = self.front.card_set.sets, 0, 0.0
        if largest >= ONE_CLAN_SET:
            won += bonuses.one_clan
        elif ONE_CLAN_SET - largest <= MAX_FRONT - size:
            hopes += bonuses.one_clan * ONE_CLAN_ODDS ** (ONE_CLAN_SET - largest)
        if different == CLANS:
            won += bonuses.each_clan
        elif CLANS - different <= MAX_FRONT - size:
            hopes += bonuses.each_clan * EACH_CLAN_ODDS ** (CLANS - different)
        return won, hopes

    def _rate(self, piece: Piece, gains: Gains) -> float:
        rate = _reward_rate(piece)
        if piece.guards and not self.front.guarded:
            rate += GUARD_RATE
        if not piece.has_ability:
            return rate
        if gains.actions:
            return rate + _free_ability_rate(piece, gains)
        # Abilities compete for the same actions, so only an improvement on the best one counts.
        saved = 1 / self.income - 1 / max(self.income, _income(piece, gains))
        return rate + max(INCOME_RATE * saved, ABILITY_USE * (_use(piece, gains) - self._best_use))


def _reward_rate(piece: Piece) -> float:
    return (
        piece.on_buy * BUY_REWARD_RATE
        + piece.on_play * PLAY_REWARD_RATE
        + piece.on_discard * DISCARD_REWARD_RATE
    )


def _free_ability_rate(piece: Piece, gains: Gains) -> float:
    """An ability that gives its action back can be used in every turn."""
    return max(0.0, _use(piece, gains) - ACTION) if gains.actions else 0.0


def _worth(gains: Gains) -> float:
    return (
        (gains.gold - gains.fee + gains.taken_gold * (1 + HARM)) * GOLD
        + (gains.vikings + gains.taken_vikings * (1 + HARM)) * VIKING
        + gains.cards * DRAWN_CARD
        + gains.actions * ACTION
        + gains.discards * EXTRA_DISCARD
    )


def _use(piece: Piece, gains: Gains) -> float:
    return _worth(gains) - (VIKING if piece.needs_viking else 0.0)


def _income(piece: Piece, gains: Gains) -> float:
    """The gold that an activation brings, less what its Viking would have been worth."""
    gold = gains.gold + gains.taken_gold - gains.fee
    return gold - (VIKING / GOLD if piece.needs_viking else 0.0)
