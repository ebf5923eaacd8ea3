"""Two moves side by side, in amounts that a player can check on the board."""

from enum import StrEnum

from engine.game.views import View, position_seen
from engine.rules.actions import Action
from engine.rules.checks import against_playing
from engine.rules.limits import MAX_FRONT
from engine.rules.play import carry_out
from engine.rules.position import BUY, move_of


class Merit(StrEnum):
    """Something that a move can leave its player with, most telling first."""

    POINTS = "points"  # at once
    LATER_POINTS = "later-points"  # with those of a bought card, once it is played
    INCOME = "income"  # likewise
    HARM = "harm"  # the points that rivals lose
    ACTIONS = "actions"
    PLAYABLE = "playable"  # different cards in hand that can be played next turn
    GOLD = "gold"
    VIKINGS = "vikings"
    CLAN = "clan"  # the most cards of one clan, with a bought card
    CARDS = "cards"
    TIME = "time"  # 1 if the end is not triggered


def merits(seen: View, action: Action) -> dict[Merit, int]:
    """How the mover stands after a legal move, if nobody interferes before their next turn."""
    after = position_seen(seen)
    kind, piece, _ = move = move_of(after, action)
    carry_out(after, move)
    me, goes_on = after.me, after.ending is None
    found = {
        Merit.POINTS: after.score(me),
        Merit.HARM: -sum(after.score(seat) for seat in after.seats if seat is not me),
        Merit.ACTIONS: after.actions,
        Merit.VIKINGS: me.vikings,
        Merit.TIME: int(goes_on),
    }
    if not goes_on:  # nothing else can still be used
        return dict.fromkeys(Merit, 0) | found
    found |= {Merit.GOLD: me.gold, Merit.CARDS: len(me.hand)}
    me.gold += me.front.on_turn.gold
    held = {each for each in me.hand if each.card.id in seen.cards.by_id}
    found[Merit.PLAYABLE] = sum(against_playing(me, each) is None for each in held)
    me.gold = found[Merit.GOLD]
    if kind is BUY and piece and not piece.one_shot and me.front.size < MAX_FRONT:
        me.hand.remove(piece)
        me.front = me.front.plus(piece)
    return found | {
        Merit.LATER_POINTS: max(after.score(me), found[Merit.POINTS]),
        Merit.INCOME: me.front.on_turn.gold,
        Merit.CLAN: me.front.largest_clan,
    }


def advantages(seen: View, action: Action, over: Action) -> dict[Merit, int]:
    """By how much one legal move beats another, in each merit in which it does."""
    own, other = merits(seen, action), merits(seen, over)
    # What is of use only later is no advantage over a move that ends the game, but time is.
    lasting = own[Merit.TIME] == other[Merit.TIME]
    ahead = {
        merit: own[merit] - other[merit]
        for merit in (Merit if lasting else (Merit.POINTS, Merit.HARM, Merit.TIME))
        if own[merit] > other[merit]
    }
    if ahead.get(Merit.LATER_POINTS, 0) <= ahead.get(Merit.POINTS, 0):
        ahead.pop(Merit.LATER_POINTS, None)
    return ahead
