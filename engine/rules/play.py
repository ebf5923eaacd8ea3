"""What a legal move costs and brings, carrying it out, and passing the turn on."""

from typing import Final

from msgspec.structs import replace

from engine.cards.effects import NOTHING, Gains
from engine.game.state import MAX_FRONT, ActionKind, Ending, Event, Payout, Turn
from engine.rules.checks import legal_moves, ready_place, takings
from engine.rules.pieces import Piece, piece_of
from engine.rules.position import ACTIVATE, BUY, DISCARD, PASS, PLAY, Move, Position, Seat

_NEW_TURN: Final = Turn()
_NO_TURN: Final = Turn(actions=0)


def make(position: Position, move: Move) -> list[Move]:
    """Carry out a legal move, and return the moves of whoever is next: none if the game is over."""
    carry_out(position, move)
    return advance(position)


def event_of(position: Position, move: Move) -> Event:
    """It depends on nothing hidden, so one event previews a move, carries it out and tells it."""
    kind, piece, number = move
    if piece is None:
        return Event(position.to_move, position.round, PASS)
    front = position.me.front
    price = discount = 0
    if kind is BUY or kind is PLAY:
        price = front.price(piece)
        discount = piece.cost - price
    if kind is BUY:
        vikings, gains = 0, front.on_buy
    elif kind is PLAY:
        vikings, gains = -1, front.on_play + front.playing(piece)
    elif kind is DISCARD:
        vikings, gains = 1, front.on_discard
    else:
        vikings, gains = -1 if piece.needs_viking else 0, front.on_activate + front.using(piece)

    target = None if kind is BUY else number
    taken_gold = taken_vikings = 0
    answer = None
    if target is not None:
        victim = position.seats[target]
        taken_gold, taken_vikings = takings(gains, victim)
        answer = _payout(victim.front.on_robbed)
    cleared = dearest(position) if gains.clears and kind is not BUY else None
    slot = number if kind is BUY else None if cleared is None else position.market.index(cleared)
    return Event(
        position.to_move,
        position.round,
        kind,
        piece.card.id,
        slot,
        target,
        gains.gold + taken_gold - gains.fee - price,
        gains.vikings + taken_vikings + vikings,
        max(0, min(gains.cards, len(position.deck) - int(kind is BUY))),
        gains.actions,
        gains.discards,
        taken_gold,
        taken_vikings,
        _ending(position, kind is PLAY and not piece.one_shot, int(slot is not None) + gains.cards),
        discount,
        None if cleared is None else cleared.card.id,
        answer,
        None if position.begun else position.income,
    )


def dearest(position: Position) -> Piece | None:
    """The market card with the highest printed cost; of several, the first."""
    found = None
    for piece in position.market:
        if piece is not None and (found is None or piece.cost > found.cost):
            found = piece
    return found


def carry_out(position: Position, move: Move) -> None:
    event = event_of(position, move)
    kind, piece, number = move
    me = position.me
    if piece is None:
        position.actions = position.extra_discards = 0
    elif kind is DISCARD:
        _discard(position, piece)
    else:
        position.actions -= 1
        if kind is PLAY:
            _play(position, piece)
        elif kind is ACTIVATE:
            _activate(position, piece)
        else:
            assert number is not None
            me.hand.append(piece)
            _refill(position, number)
    position.begun = True
    _settle(position, event)


def advance(position: Position) -> list[Move]:
    """End turns, resting whoever has no move at all, until someone has one or the game is over."""
    while not position.over:
        if (position.actions or position.extra_discards) and (moves := legal_moves(position)):
            return moves
        if not position.begun:
            rest = Event(position.to_move, position.round, ActionKind.REST, vikings=1)
            _settle(position, replace(rest, income=position.income))
        _end_turn(position)
    return []


def _ending(position: Position, lays: bool, from_deck: int) -> Ending | None:
    if position.ending is not None:
        return None
    if lays and position.me.front.size + 1 == MAX_FRONT:
        return Ending.EIGHT_CARDS
    return Ending.DECK if 0 < len(position.deck) <= from_deck else None


def _play(position: Position, piece: Piece) -> None:
    me = position.me
    me.hand.remove(piece)
    if piece.one_shot:
        position.thrown_away.append(piece.card)
    else:
        position.fresh = (*position.fresh, me.front.size)
        me.front = me.front.plus(piece)


def _discard(position: Position, piece: Piece) -> None:
    position.me.hand.remove(piece)
    position.thrown_away.append(piece.card)
    if position.extra_discards:
        position.extra_discards -= 1
    else:
        position.actions -= 1
        position.discarded = True


def _activate(position: Position, piece: Piece) -> None:
    place = ready_place(position, piece)
    assert place is not None
    position.used = (*position.used, place)
    position.viking_spent = position.viking_spent or piece.needs_viking


def _refill(position: Position, slot: int) -> None:
    position.market[slot] = piece_of(position.deck[0]) if position.deck else None
    position.deck = position.deck[1:]


def _settle(position: Position, event: Event) -> None:
    """Pay and collect what the event says, and record it."""
    me = position.me
    me.gold += event.gold
    me.vikings += event.vikings
    position.actions += event.actions
    position.extra_discards += event.discards
    if event.target is not None:
        victim = position.seats[event.target]
        victim.gold -= event.taken_gold
        victim.vikings -= event.taken_vikings
        _pay(victim, event.answer)
    if event.drawn:
        me.hand += [piece_of(card) for card in position.deck[: event.drawn]]
        position.deck = position.deck[event.drawn :]
    if event.cleared is not None and event.slot is not None:
        position.thrown_away.append(position.cards[event.cleared])
        _refill(position, event.slot)
    if event.ending is not None:
        position.ending = event.ending
    position.events.append(event)


def _end_turn(position: Position) -> None:
    position.me.turns += 1
    if position.to_move + 1 < len(position.seats):
        position.to_move += 1
    elif position.ending is not None:
        position.over = True
        position.start_turn(_NO_TURN)
        return
    else:
        position.to_move = 0
        position.round += 1
        if position.round >= position.cards.round_limit:
            position.ending = Ending.ROUND_LIMIT
            position.events[-1] = replace(position.events[-1], ending=Ending.ROUND_LIMIT)
    position.start_turn(_NEW_TURN)
    position.income = _payout(position.me.front.on_turn)
    _pay(position.me, position.income)


def _payout(gains: Gains) -> Payout | None:
    if gains is NOTHING or not (gains.gold or gains.vikings):
        return None
    return Payout(gains.gold, gains.vikings)


def _pay(seat: Seat, payout: Payout | None) -> None:
    if payout is not None:
        seat.gold += payout.gold
        seat.vikings += payout.vikings
