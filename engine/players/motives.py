"""What a move is for, in terms that a player can check on the board."""

from enum import StrEnum

from msgspec import Struct

from engine.cards import Card
from engine.game.moves import outcome, score_change
from engine.game.views import View, position_seen
from engine.players.tally import Tally
from engine.rules.actions import Action
from engine.rules.checks import against_playing, gold_needed
from engine.rules.limits import MAX_FRONT
from engine.rules.pieces import piece_of
from engine.rules.play import carry_out
from engine.rules.position import BUY, PLAY, Position, move_of


class Motive(StrEnum):
    END_AHEAD = "end-ahead"
    COMPLETE_SET = "complete-set"
    INCOME = "income"
    SCORE = "score"
    SET_NEXT_TURN = "set-next-turn"
    SET_LATER = "set-later"
    INCOME_LATER = "income-later"
    SCORE_NEXT_TURN = "score-next-turn"
    HAND_POINTS = "hand-points"
    BUILD_CLAN = "build-clan"
    GOOD_BUY = "good-buy"
    HINDER = "hinder"
    ACT_AGAIN = "act-again"
    DRAW = "draw"
    CHOOSE = "choose"
    AFFORD = "afford"
    SAVE_UP = "save-up"
    GOLD = "gold"
    CREW = "crew"
    VIKING = "viking"
    NOTHING_BETTER = "nothing-better"


class Why(Struct, frozen=True):
    motive: Motive
    amount: int = 0
    card: Card | None = None


def why(seen: View, action: Action) -> Why:
    """The plainest thing that a legal move achieves, now or in the turn after."""
    after = position_seen(seen)
    carry_out(after, move_of(after, action))
    event, change = outcome(seen, action), score_change(seen, action)
    if event.card is None:
        return Why(Motive.NOTHING_BETTER)
    card = seen.cards[event.card]
    rivals = [after.score(seat) for seat in after.seats if seat is not after.me]
    if event.ending and after.score(after.me) > max(rivals):
        return Why(Motive.END_AHEAD)
    if change.sets:
        return Why(Motive.COMPLETE_SET, change.sets)
    if event.deed is BUY:
        return _why_buy(after, card)
    if event.deed is PLAY and not card.one_shot:
        income = after.me.front.on_turn.gold - seen.position.me.front.on_turn.gold
        if income and not after.ending:
            return Why(Motive.INCOME, income)
        if change.front > 0:
            return Why(Motive.SCORE, change.front)
    return _why_use(seen, after, Tally(event.changes))


def _why_buy(after: Position, card: Card) -> Why:
    me, piece = after.me, piece_of(card)
    front, laid = me.front, me.front.plus(piece)
    if after.ending or card.one_shot or front.size == MAX_FRONT:
        return (
            Why(Motive.HAND_POINTS, card.hand_points) if card.hand_points else Why(Motive.GOOD_BUY)
        )

    # The next turn, as it would be if nobody interfered.
    me.gold += front.on_turn.gold
    next_turn = against_playing(me, piece) is None
    if bonus := laid.set_points(after.cards.sets) - front.set_points(after.cards.sets):
        return Why(Motive.SET_NEXT_TURN if next_turn else Motive.SET_LATER, bonus)
    if income := laid.on_turn.gold - front.on_turn.gold:
        return Why(Motive.INCOME_LATER, income)
    if card.hand_points and not next_turn:
        return Why(Motive.HAND_POINTS, card.hand_points)
    if card.clan and (of_clan := front.clans.get(card.clan, 0)) > 1:
        return Why(Motive.BUILD_CLAN, of_clan, card)
    if not next_turn:
        return Why(Motive.GOOD_BUY)
    before = after.points(me)[0]
    carry_out(after, (PLAY, piece, None))
    points = after.points(me)[0] - before
    return Why(Motive.SCORE_NEXT_TURN, points) if points > 0 else Why(Motive.GOOD_BUY)


def _why_use(seen: View, after: Position, tally: Tally) -> Why:
    me, had, gold = after.me, seen.current, tally.gold - tally.price
    if tally.asks:
        return Why(Motive.CHOOSE)
    if tally.robbed:
        return Why(Motive.HINDER)
    if tally.actions:
        return Why(Motive.ACT_AGAIN)
    if cards := tally.drawn + bool(tally.recovered):
        return Why(Motive.DRAW, cards)
    held = sorted(me.hand, key=lambda piece: -piece.points)
    if gold > 0 and tally.vikings <= 0:
        if after.ending:
            return Why(Motive.NOTHING_BETTER)
        # Income would have come anyway.
        without, gained = (purse + me.front.on_turn.gold for purse in (had.gold, me.gold))
        offers = sorted(filter(None, after.market), key=lambda piece: -piece.points)
        for motive, kind, pieces in ((Motive.AFFORD, PLAY, held), (Motive.SAVE_UP, BUY, offers)):
            for piece in pieces:
                if without < gold_needed(me, kind, piece) <= gained:
                    return Why(motive, card=piece.card)
        return Why(Motive.GOLD, gold)
    if tally.vikings > 0 and not had.vikings and held and not after.ending:
        return Why(Motive.CREW, card=held[0].card)
    return Why(Motive.VIKING if tally.vikings > 0 else Motive.NOTHING_BETTER)
