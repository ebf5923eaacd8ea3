"""How `normal` judges a move: the points it brings, with a price on all that is not yet points.

Gold, spare Vikings and cards in hand are worth what can still be made of them, so their prices
follow what the hand needs and fall to nothing as the end comes near.
"""

from __future__ import annotations

from engine.effects import Gains
from engine.players.pieces import Front, Piece
from engine.players.prospects import ACTION, Prospects
from engine.players.sketch import ACTIVATE, BUY, DISCARD, PLAY, Move, Seat, Sketch
from engine.state import MAX_FRONT

# How long the game will last.
CARDS_A_TURN = 0.35  # that leave the deck
TURNS_A_PLAY = 2.5
FADE_TURNS = 4.0  # prices fall over this many last turns
PROMISE_TURNS = 10.0  # and hopes of sets over this many

# Prices, in points.
NEEDED_GOLD = 0.5
SCARCE_GOLD = 0.6  # more, divided by what an action earns
SPARE_GOLD = 0.2
GOLD_RESERVE = 4.0  # counts as needed, beyond what the hand costs to play
NEEDED_VIKING = 0.5  # beyond the point that it scores
SPARE_VIKING = 0.2
LAST_VIKING = 1.0  # more: without it, a player may only buy and discard
PLACE = 0.3  # one of the eight in front
PLAY_ACTION = 1.0  # the action that a card in hand has yet to take
FODDER = 0.3  # any card in hand, as a discard
UNSEEN_CARD = 1.0

# How much of a card's profit counts while it waits in hand.
PATIENCE = 0.8
CROWDING = 0.8  # a factor for each card that is already waiting
WORTH_PLAYING = 0.5  # the profit from which a card counts as waiting
SPARE_TURNS = 3.0  # needed to be sure of playing a card that is bought now

# Opponents.
LEADER_HARM = 0.9  # what the best opponent's loss is worth, beside the same gain of one's own
OTHER_HARM = 0.3
LAST_TURN_POINTS = 2.0  # expected of each player who still has a turn when the end is triggered
ENDING_STAKE = 2.0  # for each point of lead with which the end is triggered
SURE_LEAD = 3.0
TIE_BREAK = 0.5


class Judge:
    """Values moves. It remembers the fronts that it meets, so one judge serves a whole search."""

    def __init__(self) -> None:
        self._prospects: dict[Front, Prospects] = {}

    def values(self, game: Sketch, moves: list[Move]) -> list[float]:
        """Each move's value in points, for the player to move."""
        front = game.seats[game.to_move].front
        if front not in self._prospects:
            self._prospects[front] = Prospects(front)
        outlook = Outlook(game, self._prospects[front])
        values = [outlook.value(move) for move in moves]
        # A move that leaves an action in hand is worth the best use of that action as well.
        best = max(0.0, max(values))
        for index, move in enumerate(moves):
            if actions := outlook.actions_kept(move):
                values[index] += best + (actions - 1) * ACTION
        return values

    def best(self, game: Sketch, moves: list[Move]) -> Move:
        values = self.values(game, moves)
        return moves[values.index(max(values))]


class Outlook:
    """The prices that hold for the player to move, at one moment."""

    def __init__(self, game: Sketch, prospects: Prospects) -> None:
        self.game = game
        self.me = me = game.seats[game.to_move]
        self.prospects = prospects
        self.turns = _turns_left(game)
        self.future = min(1.0, self.turns / FADE_TURNS)
        self.hope = min(1.0, self.turns / PROMISE_TURNS)
        self.gold_price = self.future * (NEEDED_GOLD + SCARCE_GOLD / prospects.income)
        self.play_price = 1 + self.future * (NEEDED_VIKING + PLAY_ACTION)

        self.waiting = self.waiting_cost = 0
        self.profits: dict[Piece, float] = {}
        for piece in me.hand:
            profit = self._played(piece) - piece.cost * self.gold_price - self.play_price
            self.profits[piece] = profit
            if profit > piece.hand_points + WORTH_PLAYING:
                self.waiting += 1
                self.waiting_cost += piece.cost
        self.needed_gold = self.waiting_cost + GOLD_RESERVE * self.future

    def value(self, move: Move) -> float:
        deed, piece, target = move
        if piece is None:
            return 0.0
        if deed is BUY:
            return self._buy(piece)
        if deed is DISCARD:
            return self._vikings(1) + self._gold(self.me.front.on_discard) - self._held(piece)
        if deed is PLAY:
            return self._play(piece, target)
        return self._ability(self.me.front.gains(piece), target, -piece.needs_viking, 0)

    def actions_kept(self, move: Move) -> int:
        deed, piece, _ = move
        if deed is DISCARD:
            return 1 if self.game.extra_discards and self.game.actions else 0
        if piece is not None and (deed is ACTIVATE or (deed is PLAY and piece.one_shot)):
            return piece.base_gains.actions
        return 0

    def _buy(self, piece: Piece) -> float:
        me = self.me
        if self.game.deck_size == 1 and not self.game.last_round:
            return self._ending(piece.hand_points)
        change = me.front.on_buy - piece.cost
        paid = self._gold(change)
        to_play = paid - self._gold(change - piece.cost)
        profit = self._played(piece) - to_play - self.play_price

        lacking_gold = max(0, self.waiting_cost + piece.cost - me.gold - change)
        lacking_vikings = max(0, self.waiting + 1 - me.vikings)
        delay = self.waiting + lacking_gold / self.prospects.income + lacking_vikings
        in_time = max(0.0, min(1.0, (self.turns + self.game.actions - 1 - delay) / SPARE_TURNS))
        return paid + self._kept(piece, profit, in_time * CROWDING**self.waiting)

    def _play(self, piece: Piece, target: int | None) -> float:
        front = self.me.front
        spent = piece.cost * self.gold_price + self._held(piece) - self._gold(front.on_play)
        if piece.one_shot:
            return self._ability(front.gains(piece), target, -1, piece.hand_points) - spent
        if front.size + 1 == MAX_FRONT and not self.game.last_round:
            return self._ending(self.prospects.of(piece).points - 1 - piece.hand_points, laid=1)
        return self._played(piece) + self._vikings(-1) - spent

    def _ability(self, gains: Gains, target: int | None, vikings: int, points_lost: int) -> float:
        game = self.game
        gold, value = gains.gold - gains.fee, 0.0
        vikings += gains.vikings
        if target is not None:
            victim = game.seats[target]
            taken_gold = min(gains.taken_gold, victim.gold)
            taken_vikings = min(gains.taken_vikings, victim.vikings)
            gold += taken_gold
            vikings += taken_vikings
            value += self._harm(victim, taken_gold, taken_vikings)
        if gains.cards and game.deck_size:
            if gains.cards >= game.deck_size and not game.last_round:
                return self._ending(vikings - points_lost + gains.actions)
            drawn = min(gains.cards, game.deck_size)
            value += drawn * UNSEEN_CARD * self.future * CROWDING**self.waiting
        if gains.discards:
            value += self._discards(gains.discards)
        return value + self._gold(gold) + self._vikings(vikings)

    def _discards(self, count: int) -> float:
        viking = self._vikings(1) + self._gold(self.me.front.on_discard)
        profits = sorted([viking - self._held(piece) for piece in self.me.hand], reverse=True)
        return sum([profit for profit in profits[:count] if profit > 0], 0.0)

    def _harm(self, victim: Seat, gold: int, vikings: int) -> float:
        loss = gold * NEEDED_GOLD * self.future + vikings * (1 + NEEDED_VIKING * self.future)
        if vikings and vikings == victim.vikings:
            loss += LAST_VIKING * self.future
        best = max([seat.score() for seat in self.game.seats if seat is not self.me])
        return loss * (LEADER_HARM if victim.score() == best else OTHER_HARM)

    def _ending(self, points: float, laid: int = 0) -> float:
        """A move that triggers the end is as good as the lead that it is likely to leave."""
        game, me = self.game, self.me
        rivals = [
            seat.score()
            + (LAST_TURN_POINTS if index > game.to_move else 0.0)
            + (TIE_BREAK if seat.front.size > me.front.size + laid else -TIE_BREAK)
            for index, seat in enumerate(game.seats)
            if seat is not me
        ]
        lead = me.score() + points - max(rivals)
        return points + ENDING_STAKE * max(-SURE_LEAD, min(SURE_LEAD, lead))

    def _played(self, piece: Piece) -> float:
        prospect = self.prospects.of(piece)
        if piece.one_shot:
            return prospect.points + prospect.promise * self.future
        if self.me.front.size >= MAX_FRONT:
            return 0.0
        return prospect.points + (prospect.promise - PLACE) * self.hope + prospect.rate * self.turns

    def _held(self, piece: Piece) -> float:
        in_time = min(1.0, self.turns / max(1, self.waiting))
        return self._kept(piece, self.profits[piece], in_time)

    def _kept(self, piece: Piece, profit: float, odds: float) -> float:
        """A card in hand, which with these odds will be played for this profit."""
        unplayed = max(float(piece.hand_points), FODDER * self.future)
        return unplayed + max(0.0, profit - unplayed) * odds * PATIENCE

    def _gold(self, change: int) -> float:
        if not change:
            return 0.0
        had = float(self.me.gold)
        needed = min(had + change, self.needed_gold) - min(had, self.needed_gold)
        return needed * self.gold_price + (change - needed) * SPARE_GOLD * self.hope

    def _vikings(self, change: int) -> float:
        if not change:
            return 0.0
        had, wanted = self.me.vikings, self.waiting + 2
        needed = min(had + change, wanted) - min(had, wanted)
        last = min(had + change, 1) - min(had, 1)
        premium = needed * NEEDED_VIKING + last * LAST_VIKING
        return change + premium * self.future + (change - needed) * SPARE_VIKING * self.hope


def _turns_left(game: Sketch) -> float:
    """How many more turns the player to move can expect after this one."""
    if game.last_round:
        return 0.0
    by_deck = game.deck_size / (CARDS_A_TURN * len(game.seats))
    by_front = (MAX_FRONT - max([seat.front.size for seat in game.seats])) * TURNS_A_PLAY
    by_limit = float(game.round_limit - game.round)
    return min(by_deck or by_limit, by_front, by_limit)
