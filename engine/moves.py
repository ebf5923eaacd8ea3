"""From one immutable `Game` to the next."""

from engine.actions import Action
from engine.core.play import advance, make
from engine.core.position import move_of, position_of
from engine.legality import IllegalAction, refusal_in
from engine.state import Game


def apply(game: Game, action: Action) -> Game:
    """The game after the player to move takes `action`. Raises `IllegalAction` if they may not."""
    position = position_of(game)
    if refused := refusal_in(position, action):
        raise IllegalAction(refused)
    make(position, move_of(position, action))
    return position.as_game(game)


def begin_turn(game: Game) -> Game:
    """Rest each player in turn who has no legal action, until someone has or the game is over."""
    position = position_of(game)
    advance(position)
    return position.as_game(game)
