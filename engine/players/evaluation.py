"""How `normal` judges a move: what it gains and spends, at the prices of the mover's outlook."""

from engine.effects import Gains
from engine.players.pieces import Front, Piece
from engine.players.prices import LAST_VIKING, NEEDED_GOLD, NEEDED_VIKING, Outlook
from engine.players.prospects import Prospects
from engine.players.sketch import ACTIVATE, BUY, DISCARD, PLAY, Move, Seat, Sketch
from engine.state import MAX_FRONT

UNSEEN_CARD = 2.4
SECOND_EXTRA_ACTION = 3.5
UNLOCKING = 0.13  # of the profit on a card that new gold brings within reach
SPARE_TURNS = 0.6  # needed to be sure of playing a card that is bought now

LEADER_HARM = 0.65  # what the best opponent's loss is worth, beside the same gain of one's own
OTHER_HARM = 0.36

HASTE = 0.26  # for a step toward the end: a lead is safer in a short game
COMFORTABLE_LEAD = 10.0
ENDING_STAKE = 0.62  # for each point of lead with which the end is triggered
SURE_LEAD = 3.1
TIE_BREAK = 0.36
LAST_TURN_POINTS = 2.7  # the least that is expected of an opponent's last turn
SURPRISE = 1.4  # expected of it beyond their best known card


class Judge:
    """Values moves. It remembers the fronts that it meets, so one judge serves a whole search."""

    def __init__(self) -> None:
        self._prospects: dict[Front, Prospects] = {}

    def values(self, game: Sketch, moves: list[Move]) -> list[float]:
        """Each move's value in points, for the player to move."""
        me = game.seats[game.to_move]
        if me.front not in self._prospects:
            self._prospects[me.front] = Prospects(me.front)
        decision = _Decision(game, Outlook(game, me, self._prospects[me.front]))
        values = [decision.value(move) for move in moves]
        # A move that leaves an action in hand is worth the best use of that action as well.
        best = max(0.0, max(values))
        for index, move in enumerate(moves):
            if actions := decision.actions_kept(move):
                values[index] += best + (actions - 1) * SECOND_EXTRA_ACTION
        return values

    def best(self, game: Sketch, moves: list[Move]) -> Move:
        values = self.values(game, moves)
        return moves[values.index(max(values))]


class _Decision:
    def __init__(self, game: Sketch, outlook: Outlook) -> None:
        self.game = game
        self.outlook = outlook
        self.me = me = outlook.me
        self.best_rival = max([seat.score() for seat in game.seats if seat is not me])
        lead = (me.score() - self.best_rival) / COMFORTABLE_LEAD
        self.haste = 0.0 if game.last_round else HASTE * max(-1.0, min(1.0, lead))

    def value(self, move: Move) -> float:
        deed, piece, target = move
        if piece is None:
            return 0.0
        if deed is BUY:
            return self._buy(piece)
        if deed is DISCARD:
            return self._discard(piece)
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
        game, me, outlook = self.game, self.me, self.outlook
        if game.deck_size == 1 and not game.last_round:
            return self._ending(piece.hand_points)
        change = me.front.on_buy - piece.cost
        paid = outlook.gold(change)
        to_play = paid - outlook.gold(change - piece.cost)
        profit = outlook.played(piece) - to_play - outlook.play_price

        lacking_gold = max(0, outlook.waiting_cost + piece.cost - me.gold - change)
        lacking_vikings = max(0, outlook.waiting + 1 - me.vikings)
        delay = outlook.waiting + lacking_gold / outlook.prospects.income + lacking_vikings
        in_time = max(0.0, min(1.0, (outlook.turns + game.actions - 1 - delay) / SPARE_TURNS))
        return paid + self.haste + outlook.kept(piece, profit, in_time)

    def _discard(self, piece: Piece) -> float:
        outlook = self.outlook
        return outlook.vikings(1) + outlook.gold(self.me.front.on_discard) - outlook.held(piece)

    def _play(self, piece: Piece, target: int | None) -> float:
        front, outlook = self.me.front, self.outlook
        spent = piece.cost * outlook.gold_price + outlook.held(piece) - outlook.gold(front.on_play)
        if piece.one_shot:
            return self._ability(front.gains(piece), target, -1, piece.hand_points) - spent
        if front.size + 1 == MAX_FRONT and not self.game.last_round:
            return self._ending(outlook.prospects.of(piece).points - 1 - piece.hand_points, laid=1)
        return outlook.played(piece) + self.haste + outlook.vikings(-1) - spent

    def _ability(self, gains: Gains, target: int | None, vikings: int, points_lost: int) -> float:
        game, outlook = self.game, self.outlook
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
            value += min(gains.cards, game.deck_size) * (self.haste + UNSEEN_CARD * outlook.future)
        if gold > 0 and not gains.actions:
            value += UNLOCKING * outlook.future * self._unlocked(gold)
        if gains.discards:
            best_first = sorted([self._discard(piece) for piece in self.me.hand], reverse=True)
            value += sum([worth for worth in best_first[: gains.discards] if worth > 0], 0.0)
        return value + outlook.gold(gold) + outlook.vikings(vikings)

    def _unlocked(self, gold: int) -> float:
        """The best profit that more gold brings within reach, or the part of the way there."""
        had, outlook, best = self.me.gold, self.outlook, 0.0
        for piece, profit in outlook.profits.items():
            if piece.cost > had:
                best = max(best, profit * min(1.0, gold / (piece.cost - had)))
        if not outlook.waiting:
            for piece in self.game.market:
                if 2 * piece.cost > had:  # it is paid for twice
                    profit = outlook.profit(piece) - piece.cost * outlook.gold_price
                    best = max(best, profit * min(1.0, gold / (2 * piece.cost - had)))
        return best

    def _harm(self, victim: Seat, gold: int, vikings: int) -> float:
        future = self.outlook.future
        loss = gold * NEEDED_GOLD * future + vikings * (1 + NEEDED_VIKING * future)
        if vikings and vikings == victim.vikings:
            loss += LAST_VIKING * future
        return loss * (LEADER_HARM if victim.score() == self.best_rival else OTHER_HARM)

    def _ending(self, points: float, laid: int = 0) -> float:
        """A move that triggers the end is as good as the lead that it is likely to leave."""
        game, me = self.game, self.me
        rivals = [
            seat.score()
            + (_last_turn_points(seat) if index > game.to_move else 0.0)
            + (TIE_BREAK if seat.front.size > me.front.size + laid else -TIE_BREAK)
            for index, seat in enumerate(game.seats)
            if seat is not me
        ]
        lead = me.score() + points - max(rivals)
        return points + ENDING_STAKE * max(-SURE_LEAD, min(SURE_LEAD, lead))


def _last_turn_points(seat: Seat) -> float:
    playable = [
        piece.card.points - piece.hand_points - 1
        for piece in seat.hand
        if seat.vikings and piece.cost <= seat.gold
    ]
    return max(LAST_TURN_POINTS, SURPRISE + max(playable, default=0))
