"""One move, at any level."""

from random import Random

from engine.game.moves import legal_actions
from engine.game.views import View
from engine.players.easy import beginners_move
from engine.players.levels import Level
from engine.players.normal import ranked_moves
from engine.players.search import appraise
from engine.rules.actions import Action
from engine.rules.position import action_of


def choose(seen: View, level: Level, seed: int = 0) -> Action:
    """The move of a computer in the view's seat. The same arguments always give the same move."""
    if seen.over or seen.seat != seen.to_move:
        raise ValueError("it is not this seat's turn")
    level = Level(level)  # its name will do
    if level is Level.NORMAL:
        return action_of(ranked_moves(seen)[0][0])
    # The move number is mixed in, so that one seed can serve a whole game.
    chance = Random(f"{seed}/{len(seen.history)}")
    if level is Level.EASY:
        return beginners_move(seen, chance)
    actions = legal_actions(seen)
    if level is Level.RANDOM or len(actions) == 1:
        return chance.choice(actions)
    return appraise(seen, chance.getrandbits(64))[0][0]
