"""A game that changes in place, for players to think in.

The engine checks every move and makes a new state and a history for it, which is too slow for a
search. A sketch follows the same rules with none of that, and a test holds it to the engine move
for move. It never decides what is legal at a real table: that list always comes from the engine.
"""

from __future__ import annotations

from collections.abc import Sequence

from engine.actions import Action, Activate, Buy, Discard, Pass, Play
from engine.cards import HARBOUR, Card
from engine.effects import Gains
from engine.players.pieces import Front, Piece, pieces_of
from engine.state import HARBOUR_PLACE, MAX_FRONT, ActionKind
from engine.views import View

# Looking a member up in its enum is slow enough to show in a profile.
BUY, PLAY, DISCARD, ACTIVATE, PASS = (
    ActionKind.BUY,
    ActionKind.PLAY,
    ActionKind.DISCARD,
    ActionKind.ACTIVATE,
    ActionKind.PASS,
)


class Seat:
    def __init__(self, gold: int, vikings: int, hand: list[Piece], front: Front) -> None:
        self.gold = gold
        self.vikings = vikings
        self.hand = hand
        self.front = front

    def score(self) -> int:
        return self.front.points() + self.vikings + sum([piece.hand_points for piece in self.hand])


Move = tuple[ActionKind, Piece | None, int | None]  # with the card and the target, if it has them


class Sketch:
    def __init__(
        self,
        seen: View,
        fronts: Sequence[Front],
        hands: Sequence[Sequence[Card]],
        deck: Sequence[Card] = (),
    ) -> None:
        """The view's position with these hands. It can be played on only if it has a deck."""
        pieces = pieces_of(seen.cards)
        self.seats = [
            Seat(player.gold, player.vikings, [pieces[card.id] for card in hand], front)
            for player, hand, front in zip(seen.players, hands, fronts, strict=True)
        ]
        self.market = [pieces[card.id] for card in seen.market if card]
        self.deck = [pieces[card.id] for card in deck]
        self.deck_size = seen.deck_size
        self.harbour = pieces[HARBOUR] if seen.cards.harbour else None
        self.round = seen.round
        self.round_limit = seen.cards.round_limit
        self.to_move = seen.to_move
        self.last_round = seen.ending is not None
        self.over = seen.over

        turn, front = seen.turn, seen.current.front
        self.actions = turn.actions
        self.extra_discards = turn.extra_discards
        self.begun = turn.begun
        self.discarded = turn.discarded
        self.viking_spent = turn.viking_spent
        self.tired = [  # played or activated this turn
            pieces[HARBOUR if place == HARBOUR_PLACE else front[place].id]
            for place in turn.fresh + turn.used
        ]

    def moves(self) -> list[Move]:
        """What the player to move may do, apart from passing."""
        me = self.seats[self.to_move]
        moves: list[Move] = []
        if self.actions:
            moves += [(BUY, piece, None) for piece in self.market if piece.cost <= me.gold]
            if me.vikings:
                self._add_plays(me, moves)
                self._add_activations(me, moves)
        if self.extra_discards or (self.actions and not self.discarded):
            moves += [(DISCARD, piece, None) for piece in me.hand]
        return moves

    def make(self, move: Move) -> list[Move]:
        """Carry out a move, and return the moves of whoever is next: none if the game is over."""
        deed, piece, target = move
        me = self.seats[self.to_move]
        if piece is None:
            self.actions = self.extra_discards = 0
        elif deed is DISCARD:
            self._discard(me, piece)
        else:
            self.actions -= 1
            if deed is BUY:
                self._buy(me, piece)
            elif deed is PLAY:
                self._play(me, piece, target)
            else:
                self._activate(me, piece, target)
        self.begun = True

        moves = self.moves()
        while not moves:
            if not self.begun:
                self.seats[self.to_move].vikings += 1  # a rest
            self._end_turn()
            if self.over:
                break
            moves = self.moves()
        if moves and self.begun:
            moves.append((PASS, None, None))
        return moves

    def _add_plays(self, me: Seat, moves: list[Move]) -> None:
        for piece in me.hand:
            if piece.price_to_play > me.gold:
                continue
            if piece.one_shot and piece.needs_target:
                moves += [(PLAY, piece, target) for target in self._targets(piece)]
            elif piece.one_shot or me.front.size < MAX_FRONT:
                moves.append((PLAY, piece, None))

    def _add_activations(self, me: Seat, moves: list[Move]) -> None:
        for piece, copies in me.front.abilities.items():
            self._add_activation(me, piece, copies, moves)
        if self.harbour and self.harbour.has_ability:
            self._add_activation(me, self.harbour, 1, moves)

    def _add_activation(self, me: Seat, piece: Piece, copies: int, moves: list[Move]) -> None:
        if self.tired.count(piece) >= copies or piece.base_gains.fee > me.gold:
            return
        if piece.needs_viking and self.viking_spent:
            return
        if piece.needs_target:
            moves += [(ACTIVATE, piece, target) for target in self._targets(piece)]
        else:
            moves.append((ACTIVATE, piece, None))

    def _targets(self, piece: Piece) -> list[int]:
        wanted = piece.base_gains
        return [
            index
            for index, seat in enumerate(self.seats)
            if index != self.to_move
            and not seat.front.guarded
            and (wanted.taken_gold * seat.gold or wanted.taken_vikings * seat.vikings)
        ]

    def _buy(self, me: Seat, piece: Piece) -> None:
        me.gold += me.front.on_buy - piece.cost
        me.hand.append(piece)
        slot = self.market.index(piece)
        self.market[slot : slot + 1] = self._draw(1)

    def _play(self, me: Seat, piece: Piece, target: int | None) -> None:
        me.gold += me.front.on_play - piece.cost
        me.vikings -= 1
        me.hand.remove(piece)
        if piece.one_shot:
            self._collect(me, me.front.gains(piece), target)
        else:
            me.front = me.front.plus(piece)
            self.tired.append(piece)
            self.last_round |= me.front.size == MAX_FRONT

    def _discard(self, me: Seat, piece: Piece) -> None:
        me.gold += me.front.on_discard
        me.vikings += 1
        me.hand.remove(piece)
        if self.extra_discards:
            self.extra_discards -= 1
        else:
            self.actions -= 1
            self.discarded = True

    def _activate(self, me: Seat, piece: Piece, target: int | None) -> None:
        self.tired.append(piece)
        if piece.needs_viking:
            me.vikings -= 1
            self.viking_spent = True
        self._collect(me, me.front.gains(piece), target)

    def _collect(self, me: Seat, gains: Gains, target: int | None) -> None:
        me.gold += gains.gold - gains.fee
        me.vikings += gains.vikings
        self.actions += gains.actions
        self.extra_discards += gains.discards
        if gains.cards:
            me.hand += self._draw(gains.cards)
        if target is not None:
            victim = self.seats[target]
            gold = min(gains.taken_gold, victim.gold)
            vikings = min(gains.taken_vikings, victim.vikings)
            victim.gold -= gold
            victim.vikings -= vikings
            me.gold += gold
            me.vikings += vikings

    def _draw(self, count: int) -> list[Piece]:
        drawn, self.deck = self.deck[:count], self.deck[count:]
        self.deck_size = len(self.deck)
        if drawn and not self.deck:
            self.last_round = True
        return drawn

    def _end_turn(self) -> None:
        self.actions, self.extra_discards = 1, 0
        self.begun = self.discarded = self.viking_spent = False
        self.tired = []
        self.to_move = (self.to_move + 1) % len(self.seats)
        if self.to_move == 0:
            if self.last_round:
                self.over = True
            else:
                self.round += 1
                self.last_round = self.round >= self.round_limit


def fronts_of(seen: View) -> list[Front]:
    """Each seat's cards in front. Sketches that share these share what is known about them."""
    pieces = pieces_of(seen.cards)
    return [
        Front(seen.cards, tuple([pieces[card.id] for card in player.front]))
        for player in seen.players
    ]


def as_moves(seen: View, actions: Sequence[Action]) -> list[Move]:
    pieces = pieces_of(seen.cards)
    return [_as_move(seen, pieces, action) for action in actions]


def _as_move(seen: View, pieces: dict[str, Piece], action: Action) -> Move:
    match action:
        case Buy(slot):
            card = seen.market[slot]
            assert card is not None
            return BUY, pieces[card.id], None
        case Play(card_id, target):
            return PLAY, pieces[card_id], target
        case Discard(card_id):
            return DISCARD, pieces[card_id], None
        case Activate(card_id, target):
            return ACTIVATE, pieces[card_id], target
        case Pass():
            return PASS, None, None
