"""A price, in points, on all that a player has which is not yet points.

Gold, spare Vikings and cards in hand are worth what can still be made of them, so their prices
follow what the hand needs and fall to nothing as the end comes near.
"""

from engine.players.pieces import Piece
from engine.players.prospects import Prospects
from engine.players.sketch import Seat, Sketch
from engine.state import MAX_FRONT

# How long the game will last.
CARDS_A_TURN = 0.35  # that leave the deck
TURNS_A_PLAY = 2.6
FADE_TURNS = 12.0  # prices fall over this many last turns
PROMISE_TURNS = 15.0  # and hopes of sets over this many

NEEDED_GOLD = 0.4
SCARCE_GOLD = 0.47  # more, divided by what an action earns
GOLD_RESERVE = 3.1  # counts as needed, beyond what the hand costs to play
SPARE_GOLD = 0.25
SPENDING = 0.99  # spare gold that can be used, for each turn left; any more is worth nothing

NEEDED_VIKING = 0.71  # beyond the point that it scores
VIKING_RESERVE = 2.4
LAST_VIKING = 2.5  # more: without it, a player may only buy and discard

PLACE = 0.28  # one of the eight in front
PLAY_ACTION = 0.72  # the action that a card in hand has yet to take
FODDER = 0.79  # any card in hand, as a discard
PATIENCE = 0.44  # the part of a card's profit that counts while it waits in hand
WORTH_PLAYING = 2.3  # the profit from which a card counts as waiting


class Outlook:
    """The prices that hold for one player, at one moment."""

    def __init__(self, game: Sketch, me: Seat, prospects: Prospects) -> None:
        self.me = me
        self.prospects = prospects
        self.turns = _turns_left(game)
        self.future = min(1.0, self.turns / FADE_TURNS)
        self.hope = min(1.0, self.turns / PROMISE_TURNS)
        self.gold_price = self.future * (NEEDED_GOLD + SCARCE_GOLD / prospects.income)
        self.play_price = 1 + self.future * (NEEDED_VIKING + PLAY_ACTION)

        self.waiting = self.waiting_cost = 0
        self.profits: dict[Piece, float] = {}
        for piece in me.hand:
            self.profits[piece] = profit = self.profit(piece)
            if profit > piece.hand_points + WORTH_PLAYING:
                self.waiting += 1
                self.waiting_cost += piece.cost
        self._needed_gold = self.waiting_cost + GOLD_RESERVE * self.future
        self._usable_gold = self._needed_gold + SPENDING * self.turns

    def played(self, piece: Piece) -> float:
        """What a card brings once it is paid for."""
        prospect = self.prospects.of(piece)
        if piece.one_shot:
            return prospect.points + prospect.promise * self.future
        if self.me.front.size >= MAX_FRONT:
            return 0.0
        return prospect.points + (prospect.promise - PLACE) * self.hope + prospect.rate * self.turns

    def profit(self, piece: Piece) -> float:
        return self.played(piece) - piece.cost * self.gold_price - self.play_price

    def held(self, piece: Piece) -> float:
        """A card that is in the hand now."""
        in_time = min(1.0, self.turns / (self.waiting or 1))
        return self.kept(piece, self.profits[piece], in_time)

    def kept(self, piece: Piece, profit: float, odds: float) -> float:
        """A card in hand, which with these odds will be played for this profit."""
        unplayed = piece.hand_points or FODDER * self.future
        return unplayed + (profit - unplayed) * odds * PATIENCE if profit > unplayed else unplayed

    def gold(self, change: int) -> float:
        """The worth of gaining this much gold, or of losing it."""
        if not change:
            return 0.0
        needed = _part_below(self._needed_gold, self.me.gold, change)
        usable = _part_below(self._usable_gold, self.me.gold, change)
        return needed * self.gold_price + (usable - needed) * SPARE_GOLD * self.hope

    def vikings(self, change: int) -> float:
        """Likewise for Vikings, their points included."""
        if not change:
            return 0.0
        needed = _part_below(self.waiting + VIKING_RESERVE, self.me.vikings, change)
        last = _part_below(1.0, self.me.vikings, change)
        return change + (needed * NEEDED_VIKING + last * LAST_VIKING) * self.future


def _turns_left(game: Sketch) -> float:
    """How many more turns each player can expect after this round."""
    if game.last_round:
        return 0.0
    by_deck = game.deck_size / (CARDS_A_TURN * len(game.seats))
    by_front = (MAX_FRONT - max([seat.front.size for seat in game.seats])) * TURNS_A_PLAY
    by_limit = float(game.round_limit - game.round)
    return min(by_deck or by_limit, by_front, by_limit)


def _part_below(limit: float, had: int, change: int) -> float:
    """How much of a change in some stock happens below a limit."""
    after = had + change
    return (limit if after > limit else after) - (limit if had > limit else had)
