"""From one immutable `Game` to the next."""

from engine.game.legality import IllegalAction, refusal_in
from engine.game.state import Game
from engine.rules.actions import Action
from engine.rules.play import advance, make
from engine.rules.position import move_of, position_of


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
