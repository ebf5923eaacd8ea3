"""How `normal` judges a move: what it gains and spends, at the prices of the mover's outlook."""

from functools import lru_cache
from math import inf

from engine.cards import CardSet
from engine.players.prices import Outlook
from engine.players.prospects import Appraiser
from engine.players.tally import Tally, tallies
from engine.players.traits import traits_of
from engine.players.weights import Weights, weights_for
from engine.rules.actions import ActionKind
from engine.rules.checks import gold_needed
from engine.rules.limits import MAX_FRONT
from engine.rules.outcomes import changes_of
from engine.rules.pieces import AMPLE_DECK, Piece, piece_of, shifting_points
from engine.rules.position import BUY, CHOOSE, DISCARD, PLAY, Move, PlayerState, Position

_JUDGES_KEPT = 6
_FRONTS_TALLIED = 256
_UNBEATABLE_LEAD = 8.0  # with this much, a game is ended even if playing on would widen the lead


class Judge:
    """Values the moves of games on one card set, between so many players."""

    def __init__(self, cards: CardSet, players: int, weights: Weights, memory: int = 4096) -> None:
        self._appraiser = Appraiser(traits_of(cards), weights, players, memory)

    def values(self, position: Position, moves: list[Move]) -> list[float]:
        """Each move's value in points, for the player to move."""
        decision, w = _Decision(position, self._appraiser), self._appraiser.weights
        kept = _tallies_beside(position.me.front.modifiers, min(len(position.deck), AMPLE_DECK))
        judged = [
            decision.judge(move, kept.get(move[:2]) or _tally(position, move, kept))
            for move in moves
        ]
        # A move that leaves an action in hand is worth the best use of that action as well.
        best = w.action if position.asking else max(0.0, max(judged)[0])
        return [
            value + (best + (actions - 1) * w.second_extra_action) if actions else value
            for value, actions in judged
        ]

    def best(self, position: Position, moves: list[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        values = self.values(position, moves)
        return moves[values.index(max(values))]


_Tallies = dict[tuple[ActionKind, Piece | None], Tally]


@lru_cache(_FRONTS_TALLIED)
def _tallies_beside(modifiers: tuple[Piece, ...], deck: int) -> _Tallies:
    """Where the tallies are kept of moves whose changes depend on nothing but these arguments."""
    return {}


def _tally(position: Position, move: Move, kept: _Tallies) -> Tally:
    """A move's tally. It is added to `kept` if it will be the same next time."""
    kind, piece, _ = move
    tally = Tally(changes_of(position, move))
    if (
        piece is None
        or kind is BUY
        or kind is DISCARD
        or (piece.self_contained and kind is not CHOOSE)
    ):
        kept[kind, piece] = tally
    return tally


@lru_cache(_JUDGES_KEPT)
def judge_of(cards: CardSet, players: int) -> Judge:
    """One that lasts from move to move, and so remembers little."""
    return Judge(cards, players, weights_for(cards), memory=128)


class _Decision:
    def __init__(self, position: Position, appraiser: Appraiser) -> None:
        self.position = position
        self.appraiser = appraiser
        self.w = w = appraiser.weights
        self.outlook = Outlook(position, appraiser)
        self.me = me = position.me
        self.last_round = position.ending is not None
        self.leader, best = me, -inf
        for seat in position.seats:
            if seat is not me and (score := position.score(seat)) > best:
                self.leader, best = seat, score
        self.leaders_prospects = appraiser.beside(self.leader.front)
        self.score = position.score(me)
        lead = max(-1.0, min(1.0, (self.score - best) / w.comfortable_lead))
        self.haste = 0.0 if self.last_round else w.haste * lead
        self.crowd = appraiser.crowd

    def judge(self, move: Move, tally: Tally) -> tuple[float, int]:
        """What a move's changes are worth, and how many actions they leave the mover to use."""
        kind, piece, _ = move
        if piece is None:
            return 0.0, 0
        position = self.position
        if kind is BUY:
            return self._buy(piece, tally), tally.actions
        if kind is DISCARD:
            free = position.extra_discards and position.actions
            return self._discarding(tally) - self.outlook.held(piece), int(bool(free))
        if tally.asks:  # a question is as good as its best answer
            judged = [self.judge(move, answered) for answered in tallies(position, move)]
            return max(judged, key=lambda each: each[0] + each[1] * self.w.action)
        if kind is PLAY:
            return self._play(piece, tally), tally.actions
        return self._gains(tally, 0), tally.actions

    def _buy(self, piece: Piece, tally: Tally) -> float:
        position, me, outlook, w = self.position, self.me, self.outlook, self.w
        price = tally.price
        change = tally.gold - price
        if len(position.deck) == 1 and not self.last_round:
            kept = change * outlook.prospects.per_gold + outlook.prospects.per_card
            return self._ending(piece.hand_points + tally.vikings + kept, 0)
        paid = outlook.gold(change)
        to_play = paid - outlook.gold(change - price)
        listed = price * (outlook.gold_price + outlook.prospects.per_gold)
        profit = outlook.offers[piece] + listed - to_play

        delay = w.delay_a_card * outlook.waiting
        if (lacking := outlook.waiting_cost + price - me.gold - change) > 0:
            delay += w.delay_a_gold * lacking / outlook.prospects.turn_earning
        if (lacking := outlook.waiting + 1 - me.vikings) > 0:
            delay += w.delay_a_viking * lacking
            profit -= lacking * w.viking_shortage * outlook.future
        spare = outlook.turns + position.actions - 1 - delay
        in_time = 1.0 if spare >= w.spare_turns else max(0.0, spare / w.spare_turns)
        value = paid + outlook.kept(piece, profit, in_time * w.eagerness) + self._denial(piece)
        if profit > w.good_profit:
            value += in_time * w.contest * (profit - w.good_profit)
        value -= outlook.future * (w.crowding * outlook.waiting + w.saving * self._forgone(piece))
        return value + self.haste + outlook.vikings(tally.vikings)

    def _forgone(self, bought: Piece) -> float:
        """How much more a dearer card would bring, which gold spent now cannot pay for."""
        if not bought.cost:
            return 0.0
        best = own = self.outlook.offers[bought]
        for piece, profit in self.outlook.offers.items():
            if profit > best and piece.cost > bought.cost:
                best = profit
        return best - own

    def _denial(self, piece: Piece) -> float:
        """What it is worth to keep a market card from the best opponent."""
        if piece.clan is None or piece.one_shot or self.last_round:
            return 0.0
        prospect = self.leaders_prospects.of(piece)
        fit = prospect.points - piece.points + prospect.promise * self.outlook.hope
        return self.w.denial * fit / self.crowd

    def _discarding(self, tally: Tally) -> float:
        return self.outlook.vikings(tally.vikings) + self.outlook.gold(tally.gold)

    def _play(self, piece: Piece, tally: Tally) -> float:
        outlook, prospects = self.outlook, self.outlook.prospects
        spent = tally.price * (outlook.gold_price + prospects.per_gold) + outlook.held(piece)
        if piece.one_shot:
            return self._gains(tally, piece.hand_points) - spent
        if self.me.front.size + 1 == MAX_FRONT and not self.last_round:
            return self._ending(self._laid_points(piece) + tally.vikings, 1)
        # Its gains are priced here as they are now, in place of their average worth.
        prospect = prospects.of(piece)
        value = outlook.played(piece, prospects) - prospects.gains_worth(piece, outlook.future)
        value += self.w.urgency * prospect.rate * outlook.future + self.haste
        return value + self._gains(tally, 0) - spent

    def _laid_points(self, piece: Piece) -> float:
        """Exactly what laying a card adds to the score, apart from its gains."""
        front, bonuses = self.me.front, self.position.cards.sets
        laid = front.plus(piece)
        points = laid.printed_points + laid.counted_points + laid.set_points(bonuses)
        if laid.shifting:
            points += shifting_points(laid.shifting, self.outlook.holdings_after(piece))
        in_front, _, sets, _ = self.position.points(self.me)
        return points - in_front - sets - piece.hand_points

    def _gains(self, tally: Tally, points_lost: int) -> float:
        position, outlook, w, value = self.position, self.outlook, self.w, 0.0
        for rival, (gold, vikings) in tally.robbed.items():
            value += self._harm(position.seats[rival], gold, vikings)
        for rival, (gold, vikings) in tally.helped.items():
            value += self._harm(position.seats[rival], -gold, -vikings)
        if tally.from_deck:
            drawn = tally.drawn
            kept = drawn * (outlook.prospects.per_card + self.appraiser.traits.hand_points)
            if tally.from_deck == len(position.deck) and not self.last_round:
                return self._ending(tally.vikings - points_lost + tally.actions + kept, 0)
            value += kept + drawn * (
                self.haste + w.unseen_card * outlook.future / outlook.saturation
            )
        if tally.cleared:
            value += self.haste + self._denial(piece_of(position.cards[tally.cleared]))
        if tally.given_up:
            value -= outlook.given_up(piece_of(position.cards[tally.given_up]))
        if tally.recovered:
            value += outlook.held(piece_of(position.cards[tally.recovered]))
        if tally.gold > 0 and not tally.actions:
            value += outlook.future * self._unlocked(tally.gold)
        if tally.free_discards:
            value += self._free_discards(tally)
        return value + outlook.gold(tally.gold) + outlook.vikings(tally.vikings)

    def _free_discards(self, tally: Tally) -> float:
        outlook, reward = self.outlook, self.me.front.on_discard
        each = outlook.vikings(1 + reward.vikings) + outlook.gold(reward.gold)
        worths = [each - outlook.held(piece) for piece in self.me.hand]
        worths += [each - self.w.unseen_card * outlook.future / outlook.saturation] * tally.drawn
        best = sorted(worths, reverse=True)[: tally.free_discards]
        return sum([worth for worth in best if worth > 0], 0.0)

    def _unlocked(self, gold: int) -> float:
        """The worth of the best card that more gold brings within reach, or part of the way."""
        me, outlook, w, best = self.me, self.outlook, self.w, 0.0
        for piece, profit in outlook.profits.items():
            if (short := me.front.price(piece) - me.gold) > 0:
                best = max(best, w.unlocking_hand * profit * min(1.0, gold / short))
        if not outlook.waiting:
            for piece, profit in outlook.offers.items():
                price = me.front.price(piece)
                if (short := 2 * price - me.gold) > 0:  # it is paid for twice
                    part = w.unlocking_market * min(1.0, gold / short)
                    best = max(best, part * (profit - price * outlook.gold_price))
        return best

    def _harm(self, victim: PlayerState, gold: int, vikings: int) -> float:
        w, future, theirs = self.w, self.outlook.future, self.appraiser.beside(victim.front)
        loss = gold * (w.gold_harm * future + theirs.per_gold)
        loss += vikings * (1 + theirs.per_viking + w.viking_harm * future)
        if vikings > 0:
            loss += w.last_viking_harm * future / (1 + victim.vikings - vikings)
        return loss * (w.leader_harm if victim is self.leader else w.other_harm) / self.crowd

    def _ending(self, points: float, laid: int) -> float:
        """A move that triggers the end is as good as the lead that it is likely to leave."""
        position, w, best = self.position, self.w, -inf
        for index, seat in enumerate(position.seats):
            if seat is not self.me:
                ahead = seat.front.size > self.me.front.size + laid
                final = position.score(seat) + (w.tie_break if ahead else -w.tie_break)
                last_turn = self._last_turn_points(seat) if index > position.to_move else 0.0
                best = max(best, final + last_turn)
        lead = self.score + points - best
        if lead >= _UNBEATABLE_LEAD:
            return points + lead
        return points + w.ending_stake * max(-w.sure_lead, min(w.sure_lead, lead))

    def _last_turn_points(self, seat: PlayerState) -> float:
        best, gold = 0.0, seat.gold + seat.front.on_turn.gold
        for piece in seat.hand:
            if seat.vikings and gold_needed(seat, PLAY, piece) <= gold:
                points = self.appraiser.beside(seat.front).of(piece).points
                best = max(best, points - piece.hand_points - 1)
        return max(self.w.last_turn_points, self.w.surprise + best)
