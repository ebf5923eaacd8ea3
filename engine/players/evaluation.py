"""How `normal` judges a move: what it gains and spends, at the prices of the mover's outlook."""

from functools import lru_cache

from engine.cards import CardSet
from engine.cards.effects import NOTHING, Gains
from engine.game.state import MAX_FRONT
from engine.players.prices import Outlook
from engine.players.prospects import Appraiser
from engine.players.traits import traits_of
from engine.players.weights import Weights, weights_for
from engine.rules.checks import gold_needed, takings
from engine.rules.pieces import Piece, shifting_points
from engine.rules.play import dearest
from engine.rules.position import ACTIVATE, BUY, DISCARD, PLAY, Move, Position, Seat

_JUDGES_KEPT = 6
_UNBEATABLE_LEAD = 8.0  # with this much, a game is ended even if playing on would widen the lead


class Judge:
    """Values the moves of games on one card set, between so many players."""

    def __init__(self, cards: CardSet, players: int, weights: Weights, memory: int = 4096) -> None:
        self._appraiser = Appraiser(traits_of(cards), weights, players, memory)

    def values(self, position: Position, moves: list[Move]) -> list[float]:
        """Each move's value in points, for the player to move."""
        decision, w = _Decision(position, self._appraiser), self._appraiser.weights
        values = [decision.value(move) for move in moves]
        # A move that leaves an action in hand is worth the best use of that action as well.
        best = max(0.0, max(values))
        for index, move in enumerate(moves):
            if actions := decision.actions_kept(move):
                values[index] += best + (actions - 1) * w.second_extra_action
        return values

    def best(self, position: Position, moves: list[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        values = self.values(position, moves)
        return moves[values.index(max(values))]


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
        self.leader, best = me, -1
        for seat in position.seats:
            if seat is not me and (score := position.score(seat)) > best:
                self.leader, best = seat, score
        self.leaders_prospects = appraiser.beside(self.leader.front)
        self.score = position.score(me)
        lead = max(-1.0, min(1.0, (self.score - best) / w.comfortable_lead))
        self.haste = 0.0 if self.last_round else w.haste * lead
        self.crowd = appraiser.crowd

    def value(self, move: Move) -> float:
        kind, piece, target = move
        if piece is None:
            return 0.0
        if kind is BUY:
            return self._buy(piece)
        if kind is DISCARD:
            return self._discard(piece)
        if kind is PLAY:
            return self._play(piece, target)
        front = self.me.front
        gains = front.on_activate + front.using(piece)
        return self._gains(gains, target, -int(piece.needs_viking), 0)

    def actions_kept(self, move: Move) -> int:
        kind, piece, _ = move
        if kind is DISCARD:
            return 1 if self.position.extra_discards and self.position.actions else 0
        if piece is None or kind is BUY:
            return 0
        return (piece.on_use if kind is ACTIVATE else piece.on_play).actions

    def _buy(self, piece: Piece) -> float:
        position, me, outlook, w = self.position, self.me, self.outlook, self.w
        reward, price = me.front.on_buy, me.front.price(piece)
        change = reward.gold - price
        if len(position.deck) == 1 and not self.last_round:
            kept = change * outlook.prospects.per_gold + outlook.prospects.per_card
            return self._ending(piece.hand_points + reward.vikings + kept, 0)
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
        return value + self.haste + outlook.vikings(reward.vikings)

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

    def _discard(self, piece: Piece) -> float:
        return self._discarding() - self.outlook.held(piece)

    def _discarding(self) -> float:
        reward = self.me.front.on_discard
        return self.outlook.vikings(1 + reward.vikings) + self.outlook.gold(reward.gold)

    def _play(self, piece: Piece, target: int | None) -> float:
        front, outlook = self.me.front, self.outlook
        prospects, gains = outlook.prospects, front.on_play + front.playing(piece)
        spent = front.price(piece) * (outlook.gold_price + prospects.per_gold) + outlook.held(piece)
        if piece.one_shot:
            return self._gains(gains, target, -1, piece.hand_points) - spent
        if front.size + 1 == MAX_FRONT and not self.last_round:
            return self._ending(self._laid_points(piece) + gains.vikings, 1)
        # Its gains are priced here as they are now, in place of their average worth.
        prospect = prospects.of(piece)
        value = outlook.played(piece, prospects) - prospects.gains_worth(piece, outlook.future)
        value += self.w.urgency * prospect.rate * outlook.future + self.haste
        return value + self._gains(gains, target, -1, 0) - spent

    def _laid_points(self, piece: Piece) -> float:
        """Exactly what laying a card adds to the score, apart from its gains."""
        front, bonuses = self.me.front, self.position.cards.sets
        laid = front.plus(piece)
        points = laid.printed_points + laid.counted_points + laid.set_points(bonuses)
        if laid.shifting:
            points += shifting_points(laid.shifting, self.outlook.standing_after(piece))
        in_front, _, sets, _ = self.position.points(self.me)
        return points - in_front - sets - 1 - piece.hand_points

    def _gains(self, gains: Gains, target: int | None, vikings: int, points_lost: int) -> float:
        position, outlook, w = self.position, self.outlook, self.w
        if gains is NOTHING:
            return outlook.vikings(vikings)
        gold, value = gains.gold - gains.fee, 0.0
        vikings += gains.vikings
        if target is not None:
            victim = position.seats[target]
            taken_gold, taken_vikings = takings(gains, victim)
            gold += taken_gold
            vikings += taken_vikings
            value += self._harm(victim, taken_gold, taken_vikings)
        if (gains.cards or gains.clears) and position.deck:
            drawn = min(gains.cards, len(position.deck))
            kept = drawn * (outlook.prospects.per_card + self.appraiser.traits.hand_points)
            if gains.cards + gains.clears >= len(position.deck) and not self.last_round:
                return self._ending(vikings - points_lost + gains.actions + kept, 0)
            value += kept + drawn * (self.haste + w.unseen_card * outlook.future / outlook.glut)
        if gains.clears and (cleared := dearest(position)) is not None:
            value += self.haste + self._denial(cleared)
        if gold > 0 and not gains.actions:
            value += outlook.future * self._unlocked(gold)
        if gains.discards:
            worths = [self._discard(piece) for piece in self.me.hand]
            drawn_card = self._discarding() - w.unseen_card * outlook.future / outlook.glut
            best_first = sorted(worths + [drawn_card] * gains.cards, reverse=True)
            value += sum([worth for worth in best_first[: gains.discards] if worth > 0], 0.0)
        return value + outlook.gold(gold) + outlook.vikings(vikings)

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

    def _harm(self, victim: Seat, gold: int, vikings: int) -> float:
        w, future, theirs = self.w, self.outlook.future, self.appraiser.beside(victim.front)
        answer = victim.front.on_robbed
        gold, vikings = gold - answer.gold, vikings - answer.vikings
        loss = gold * (w.gold_harm * future + theirs.per_gold)
        loss += vikings * (1 + theirs.per_viking + w.viking_harm * future)
        if vikings > 0:
            loss += w.last_viking_harm * future / (1 + victim.vikings - vikings)
        return loss * (w.leader_harm if victim is self.leader else w.other_harm) / self.crowd

    def _ending(self, points: float, laid: int) -> float:
        """A move that triggers the end is as good as the lead that it is likely to leave."""
        position, w, best = self.position, self.w, -1.0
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

    def _last_turn_points(self, seat: Seat) -> float:
        best, gold = 0.0, seat.gold + seat.front.on_turn.gold
        for piece in seat.hand:
            if seat.vikings and gold_needed(seat, PLAY, piece) <= gold:
                points = self.appraiser.beside(seat.front).of(piece).points
                best = max(best, points - piece.hand_points - 1)
        return max(self.w.last_turn_points, self.w.surprise + best)
