"""What a card would add to a player's cards in front, at the prices of an average turn."""

from typing import assert_never

from engine.cards.effects import NOTHING, Gains, Question
from engine.players.traits import SetTraits
from engine.players.weights import Weights
from engine.rules.limits import MAX_FRONT
from engine.rules.pieces import CLANS, ONE_CLAN_SET, Front, Piece, set_bonus

# With no Harbour to fall back on, a first source of gold is worth nearly any price.
NO_EARNING = 0.1


class Prospect:
    def __init__(self, points: float, promise: float) -> None:
        self.points = points  # at once
        self.promise = promise  # from cards yet to come, given time
        self.gains = 0.0  # from what playing it yields, if there is time to use that
        self.rate = 0.0  # for each turn that is left
        self.stake = 0.0  # what hangs on finding more of its clan


class Prospects:
    """The prospect of any card beside one front."""

    def __init__(self, front: Front, appraiser: "Appraiser") -> None:
        self.front = front
        self._traits = traits = appraiser.traits
        self._w = w = appraiser.weights
        self._crowd, self._rivals = appraiser.crowd, appraiser.rivals
        self._gold = w.gold  # until the front's earnings are known
        self.per_gold = self.per_viking = self.per_card = 0.0  # what the front scores for each
        # The most gold that an action brings.
        self.earning = w.least_earning if traits.open_gold else NO_EARNING
        self.flow = 0.0  # gold a turn that takes no action
        self._discards = w.discards_a_turn
        self._activations = w.activations_a_turn
        for piece in front.abilities:
            gains = self._answered(piece, front.using(piece))
            if gains.actions:
                self.flow += w.free_gold * max(0.0, self._earning(piece, gains))
                self._activations += w.free_activations_a_turn
            else:
                self.earning = max(self.earning, self._most_earning(piece, gains))
            if gains.discards:
                self._discards = w.discards_a_turn + w.free_discards_a_turn
        self.flow += self._passive_gold(front)

        for piece in front.pieces:
            if piece.shifting or piece.discounts:
                own = traits.of(piece)
                self.per_gold += own.per_gold
                self.per_viking += own.per_viking
                self.per_card += own.per_card
                self.flow += own.discount * w.discounts_a_turn
        self.turn_earning = self.earning + w.flow_earning * self.flow
        self._gold = (
            w.gold / (1 + w.gold_saturation * self.turn_earning / traits.price) + self.per_gold
        )
        saturation = 1 + w.flow_saturation * (self.flow + self.earning / 2) / traits.price
        self._flowing_gold = w.flow_gold / saturation + self.per_gold * w.hoarding

        self._best_use = w.action
        for piece in front.abilities:
            if not (gains := self._answered(piece, front.using(piece))).actions:
                self._best_use = max(self._best_use, self._use(piece, gains))
        self._sets = front.set_points(traits.bonuses)
        self._hopes = self._set_hopes(front.largest_clan, len(front.clans), front.size)
        self._known: dict[Piece, Prospect] = {}

    def of(self, piece: Piece) -> Prospect:
        prospect = self._known.get(piece)
        if prospect is None:
            prospect = Prospect(0.0, 0.0) if piece.one_shot else self._lasting(piece)
            gains = self._playing(piece)
            if gains is not NOTHING:
                at_once = self._at_once(gains)
                prospect.points += at_once
                prospect.gains = self._worth(gains) - at_once
            self._known[piece] = prospect
        return prospect

    def gains_worth(self, piece: Piece, future: float) -> float:
        """The part of a card's prospect that comes from what playing it yields."""
        gains = self._playing(piece)
        return 0.0 if gains is NOTHING else self._at_once(gains) + self.of(piece).gains * future

    def _playing(self, piece: Piece) -> Gains:
        gains = self.front.playing(piece)
        return self._answered(piece, gains) if piece.one_shot else gains

    def _answered(self, piece: Piece, gains: Gains) -> Gains:
        """An ability's gains, with a usual answer to any question that it asks."""
        match piece.question:
            case None:
                return gains
            case Question.OPTION:
                return max(map(self.front.using, piece.options), key=self._worth)
            case Question.HAND:
                return gains + Gains(cards=-1)
            case Question.DISCARDS:
                return gains + Gains(cards=1)
            case _:
                assert_never(piece.question)

    def _lasting(self, piece: Piece) -> Prospect:
        front, w, own = self.front, self._w, self._traits.of(piece)
        points, gains = piece.points, piece.on_use
        if front.counting or piece.counting or piece.gains_vary:
            cards = (*front.cards, piece.card)
            for effect in front.counting + piece.counting:
                points += effect.points(cards)
            points -= front.counted_points
            if piece.gains_vary:
                gains = piece.card.gains(cards)

        size, of_clan, different = front.size + 1, 0, len(front.clans)
        if piece.clan is not None:
            of_clan = front.clans.get(piece.clan, 0) + 1
            different += int(of_clan == 1)
        largest = max(front.largest_clan, of_clan)
        points += set_bonus(self._traits.bonuses, largest, different) - self._sets
        growth = w.growth * own.growth * (MAX_FRONT - size)
        prospect = Prospect(
            points, self._set_hopes(largest, different, size) - self._hopes + growth
        )
        prospect.stake = growth + (self._one_clan_hope(of_clan, size) if of_clan else 0.0)
        if piece.reactions or piece.discounts or piece.guards:
            prospect.rate = self._passive_rate(piece)
        if piece.has_ability:
            prospect.rate += self._ability_rate(piece, self._answered(piece, gains))
        return prospect

    def _set_hopes(self, largest: int, different: int, size: int) -> float:
        """What the bonuses that are not won, but are still within reach, are worth."""
        hopes, w = self._one_clan_hope(largest, size), self._w
        if 0 < CLANS - different <= MAX_FRONT - size:
            odds = w.each_clan_hope * w.each_clan_odds ** float(CLANS - different)
            hopes += self._traits.bonuses.each_clan * odds
        return hopes

    def _one_clan_hope(self, of_clan: int, size: int) -> float:
        if not 0 < ONE_CLAN_SET - of_clan <= MAX_FRONT - size:
            return 0.0
        odds: float = self._w.one_clan_hope * self._w.one_clan_odds ** float(ONE_CLAN_SET - of_clan)
        return self._traits.bonuses.one_clan * odds

    def _passive_rate(self, piece: Piece) -> float:
        w, own = self._w, self._traits.of(piece)
        flow = self._passive_gold(own.alone) + own.discount * w.discounts_a_turn
        for effect in piece.discounts:
            flow += w.matching_discounts * sum([effect.discount(card) for card in self.front.cards])
        rate = flow * self._flowing_gold
        for gains, often in self._reactions(own.alone):
            rate += often * (self._worth(gains) - gains.gold * self._gold)
        return rate + (w.guard_rate if piece.guards and not self.front.guarded else 0.0)

    def _passive_gold(self, front: Front) -> float:
        flow = 0.0
        for gains, often in self._reactions(front):
            flow += gains.gold * often
        return flow

    def _reactions(self, front: Front) -> list[tuple[Gains, float]]:
        """What a front yields by itself, and how often in a turn."""
        w = self._w
        reactions = [
            (front.on_turn, 1.0),
            (front.on_buy, w.buys_a_turn),
            (front.on_play, w.plays_a_turn),
            (front.on_discard, self._discards),
            (front.on_activate, self._activations),
            (front.on_robbed, w.robberies_a_turn),
        ]
        return [reaction for reaction in reactions if reaction[0] is not NOTHING]

    def _ability_rate(self, piece: Piece, gains: Gains) -> float:
        w, use = self._w, self._use(piece, gains)
        if gains.actions:  # it gives its action back, so it can be used in every turn
            passive = w.free_gold * self._earning(piece, gains) * self._flowing_gold
            reward = self.front.on_activate.gold * self._gold
            return max(0.0, passive, w.free_ability_use * (use + reward - w.action))
        # Abilities compete for the same actions, so an improvement on the best one counts most.
        better = self.turn_earning + max(0.0, self._most_earning(piece, gains) - self.earning)
        saved = self._traits.price * (1 / self.turn_earning - 1 / better)
        improvement = max(w.earning_rate * saved, w.ability_use * (use - self._best_use))
        return improvement + w.second_ability * max(0.0, use)

    def _at_once(self, gains: Gains) -> float:
        """The part of the gains' worth that is left when the game is about to end."""
        w = self._w
        taken_gold, taken_vikings = self._takings(gains)
        return (
            (gains.vikings + taken_vikings) * (1 + self.per_viking)
            + (taken_vikings - self._rivals * gains.vikings_to_each) / self._crowd
            + (gains.gold + taken_gold - gains.fee) * self.per_gold
            + gains.cards * self.per_card
            + gains.actions * w.action
        )

    def _worth(self, gains: Gains) -> float:
        w = self._w
        taken_gold, taken_vikings = self._takings(gains)
        lost_gold = taken_gold - self._rivals * gains.gold_to_each
        lost_vikings = taken_vikings - self._rivals * gains.vikings_to_each
        return (
            (gains.gold + taken_gold - gains.fee) * self._gold
            + (gains.vikings + taken_vikings) * (w.viking + self.per_viking)
            + (lost_gold * w.taken_gold + lost_vikings * w.taken_viking) / self._crowd
            + gains.cards * (w.drawn_card + self.per_card)
            + gains.actions * w.action
            + gains.discards * w.extra_discard
            + gains.clears * w.clearing
        )

    def _takings(self, gains: Gains) -> tuple[int, int]:
        """The gold and Vikings that are taken in all, if every opponent has enough."""
        return (
            gains.taken_gold + self._rivals * gains.gold_from_each,
            gains.taken_vikings + self._rivals * gains.vikings_from_each,
        )

    def _use(self, piece: Piece, gains: Gains) -> float:
        return self._worth(gains) - (self._w.viking if piece.needs_viking else 0.0)

    def _most_earning(self, piece: Piece, gains: Gains) -> float:
        """An option that gives gold is there when needed, even if it is not the usual answer."""
        return max(
            [self._earning(piece, each) for each in (gains, *map(self.front.using, piece.options))]
        )

    def _earning(self, piece: Piece, gains: Gains) -> float:
        """The gold that an activation brings, less the worth of any Viking or card spent on it.

        A card is worth at least the action that it took to get.
        """
        w, gold = self._w, gains.gold + self._takings(gains)[0] - gains.fee
        spent = w.viking * piece.needs_viking + w.action * (piece.question is Question.HAND)
        return gold - spent / w.gold


class Appraiser:
    """The prospects of the fronts at one kind of table. It remembers up to `memory` of them."""

    def __init__(self, traits: SetTraits, weights: Weights, players: int, memory: int) -> None:
        self.traits = traits
        self.weights = weights
        self.crowd = 1 + weights.crowd_harm * (players - 2)  # divides the worth of hindering one
        self.rivals = players - 1
        self._memory = memory
        self._known: dict[Front, Prospects] = {}  # a library's cache would slow the search

    def beside(self, front: Front) -> Prospects:
        prospects = self._known.get(front)
        if prospects is None:
            if len(self._known) >= self._memory:
                self._known.clear()
            prospects = self._known[front] = Prospects(front, self)
        return prospects
