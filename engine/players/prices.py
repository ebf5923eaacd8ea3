"""A price, in points, on all that a player has which is not yet points.

Gold, spare Vikings and cards in hand are worth what can still be made of them, so their prices
follow what the hand needs and fall to nothing as the end comes near.
"""

from engine.cards.effects import Holdings
from engine.players.prospects import Appraiser, Prospects
from engine.players.weights import Weights
from engine.rules.limits import MAX_FRONT
from engine.rules.pieces import Piece, shifting_points
from engine.rules.position import Position


class Outlook:
    """The prices that hold for the player to move, at one moment."""

    def __init__(self, position: Position, appraiser: Appraiser) -> None:
        self._position = position
        self._appraiser = appraiser
        self.me = me = position.me
        self._w = w = appraiser.weights
        price = appraiser.traits.price
        self.prospects = prospects = appraiser.beside(me.front)
        self.turns = turns = _turns_left(position, w, price)
        self.future = future = min(1.0, turns / w.fade_turns)
        self.hope = min(1.0, turns / w.promise_turns)
        self.gold_price = future * (w.needed_gold + w.scarce_gold / prospects.turn_earning)
        self.play_price = (
            1
            + prospects.per_viking
            + prospects.per_card
            + future * (w.needed_viking + w.play_action)
        )
        self.saturation = 1 + w.hand_saturation * len(me.hand)
        self._fodder = w.fodder * future / self.saturation
        self._in_sight: dict[str | None, int] = {}
        for offered in position.market:
            if offered is not None and not offered.one_shot:
                self._in_sight[offered.clan] = self._in_sight.get(offered.clan, 0) + 1

        self.waiting = self.waiting_cost = 0
        self.profits: dict[Piece, float] = {}
        planned = me.front
        for piece in me.hand:
            self.profits[piece] = profit = self._profit(piece, prospects)
            if profit > piece.hand_points + w.worth_playing:
                self.waiting += 1
                self.waiting_cost += me.front.price(piece)
                if not piece.one_shot and planned.size < MAX_FRONT - 1:
                    planned = planned.plus(piece)
        self._patience = min(1.0, turns / (self.waiting or 1)) * w.patience
        # A card that is bought now will lie beside those that are waiting.
        beside = prospects if planned is me.front else appraiser.beside(planned)
        self.offers: dict[Piece, float] = {}  # the profit on playing each, once it is bought
        for offered in position.market if position.actions else []:
            if offered is not None:
                self.offers[offered] = self._profit(offered, beside)

        reserve = (w.gold_reserve * price - w.flow_reserve * prospects.flow) * future
        self._needed_gold = max(0.0, self.waiting_cost + reserve)
        spending = max(0.0, w.spending * price - w.flow_spending * prospects.flow)
        self._usable_gold = self._needed_gold + spending * turns
        places = MAX_FRONT - me.front.size
        self._needed_vikings = self.waiting + w.viking_reserve + w.vikings_a_place * places
        self._gold = {0: 0.0}
        self._vikings = {0: 0.0}

    def played(self, piece: Piece, prospects: Prospects) -> float:
        """What a card brings once it is paid for."""
        prospect = prospects.of(piece)
        value = prospect.points + prospect.gains * self.future
        if piece.one_shot:
            return value
        if self.me.front.size >= MAX_FRONT:
            return 0.0
        w = self._w
        promise = prospect.promise - w.place
        if prospect.stake:
            promise += w.visible_clan_card * prospect.stake * self._in_sight.get(piece.clan, 0)
        if piece.shifting:
            value += self._shifting(piece)
        return value + promise * self.hope + prospect.rate * self.turns

    def held(self, piece: Piece) -> float:
        """A card that is in the hand now, or is about to be."""
        profit = (
            self.profits[piece] if piece in self.profits else self._profit(piece, self.prospects)
        )
        return self.kept(piece, profit, self._patience)

    def given_up(self, piece: Piece) -> float:
        """A card that pays for an ability. It counts as much as when bought, so as not to churn."""
        in_time = min(1.0, self.turns / (self.waiting or 1))
        return self.kept(piece, self.profits[piece], in_time * self._w.eagerness)

    def kept(self, piece: Piece, profit: float, part: float) -> float:
        """A card in hand, if this part of the profit on playing it counts."""
        unplayed = float(piece.hand_points) or self._fodder
        if unplayed < 0:  # while there is time, it can still be discarded
            unplayed *= 1 - self.future
        hoped = (profit - unplayed) * part if profit > unplayed else 0.0
        return unplayed + hoped + self.prospects.per_card

    def gold(self, change: int) -> float:
        """The worth of gaining this much gold, or of losing it."""
        if change not in self._gold:
            self._gold[change] = self._gold_worth(change)
        return self._gold[change]

    def vikings(self, change: int) -> float:
        """Likewise for Vikings, their points included."""
        if change not in self._vikings:
            self._vikings[change] = self._vikings_worth(change)
        return self._vikings[change]

    def _gold_worth(self, change: int) -> float:
        needed = _part_below(self._needed_gold, self.me.gold, change)
        usable = _part_below(self._usable_gold, self.me.gold, change)
        spent = needed * self.gold_price + (usable - needed) * self._w.spare_gold * self.hope
        return spent + change * self.prospects.per_gold

    def _vikings_worth(self, change: int) -> float:
        w = self._w
        needed = _part_below(self._needed_vikings, self.me.vikings, change) * w.needed_viking
        last = _part_below(1.0, self.me.vikings, change) * w.last_viking
        return change * (1 + self.prospects.per_viking) + (needed + last) * self.future

    def holdings_after(self, piece: Piece) -> Holdings:
        """The player's holdings once this card is laid."""
        me, now = self.me, self._position.holdings(self.me)
        return Holdings(
            max(0, me.gold - me.front.price(piece)),
            max(0, me.vikings - 1),
            now.hand_size - int(piece in me.hand),
            (*me.front.cards, piece.card),
            now.rivals,
        )

    def _profit(self, piece: Piece, prospects: Prospects) -> float:
        cost = prospects.front.price(piece) * (self.gold_price + prospects.per_gold)
        return self.played(piece, prospects) - cost - self.play_price

    def _shifting(self, piece: Piece) -> float:
        """The points that shift, as they are expected to stand at the end."""
        w, own = self._w, self._appraiser.traits.of(piece)
        now = shifting_points(piece.shifting, self.holdings_after(piece))
        drift = min(1.0, w.drift * self.future)
        hoarded = own.per_gold * w.hoarding * self.prospects.turn_earning * self.turns
        return now + drift * (w.usual_points * own.usual_points - now) + hoarded


def _turns_left(position: Position, w: Weights, price: float) -> float:
    """How many more turns each player can expect after this round."""
    if position.ending is not None:
        return 0.0
    turns = limit = float(position.cards.round_limit - position.round)
    if position.deck:
        turns = min(turns, len(position.deck) / (w.cards_a_turn * len(position.seats)))
    for seat in position.seats:
        places = MAX_FRONT - seat.front.size
        held = min(places, len(seat.hand))
        by_front = (
            held * w.turns_from_hand
            + (places - held) * w.turns_a_place
            + max(0, places - seat.vikings) * w.turns_a_viking
            - min(seat.gold / price, 2.0 * places) * w.turns_a_gold
        )
        turns = min(turns, max(by_front, places / 2))
    lateness = position.to_move / (len(position.seats) - 1)
    return min(limit, turns + w.extra_turns + w.late_seat_turns * lateness)


def _part_below(limit: float, had: int, change: int) -> float:
    """How much of a change in some stock happens below a limit."""
    after, before = float(had + change), float(had)
    return (limit if after > limit else after) - (limit if before > limit else before)
