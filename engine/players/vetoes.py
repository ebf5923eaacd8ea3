"""Moves that `normal` makes only if it has no other, however well they are judged."""

from collections.abc import Sequence

from engine.cards import Card
from engine.game.views import View, position_seen
from engine.rules.actions import Action
from engine.rules.changes import GOLD, Took
from engine.rules.checks import legal_moves
from engine.rules.outcomes import changes_of, ending_of
from engine.rules.pieces import piece_of
from engine.rules.play import carry_out
from engine.rules.position import UNSEEN, Move, Position, action_of

_MOST_LINES = 200  # ways to finish a turn; with more, the result cannot be seen at a glance


def is_vetoed(seen: View, position: Position, known: Sequence[Sequence[Card]], move: Move) -> bool:
    """Whether a legal move goes round in a circle, or ends the game in sight of a loss."""
    if (futile := _futile_actions(seen)) and action_of(move) in futile:
        return True
    return _may_end(position, move) and _loses(seen, known, move)


def _may_end(position: Position, move: Move) -> bool:
    piece = move[1]
    if position.ending or piece is None:
        return False
    return bool(piece.question or ending_of(position, changes_of(position, move)))


def _loses(seen: View, known: Sequence[Sequence[Card]], move: Move) -> bool:
    """Whether the end is triggered, with a rival ahead, however the turn is finished."""
    lines = [[move]]
    for line in lines:
        position = position_seen(seen, known)
        for step in line:
            carry_out(position, step)
        if len(lines) > _MOST_LINES or not (position.asking or _is_lost(position)):
            return False
        # It does not count on a card that it has yet to see.
        steps = (s for s in legal_moves(position) if s[1] is not piece_of(UNSEEN))
        lines += [[*line, step] for step in steps]
    return True


def _is_lost(position: Position) -> bool:
    standings = position.standings()
    return position.ending is not None and standings[position.to_move] < max(standings)


def _futile_actions(seen: View) -> list[Action | None]:
    """The seat's last turn, if all that happened since is that the same coins changed hands."""
    since = (seen.round - 1, seen.to_move)
    actions: list[Action | None] = []
    gold = [0] * len(seen.players)
    for event in reversed(seen.history):
        if (event.round, event.seat) < since:
            break
        for change in event.changes:
            if type(change) is not Took or change.resource is not GOLD:
                return []
            gold[event.seat] += change.amount
            gold[change.rival] -= change.amount
        if event.seat == seen.to_move and event.changes:
            actions.append(event.action)
    return [] if seen.turn.income or any(gold) else actions
