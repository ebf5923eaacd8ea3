"""Moves on a `Game` or a `View`: which are legal, what one would do, and making one."""

from collections.abc import Iterable, Iterator
from operator import sub

from engine.cards import Card
from engine.game.state import Game, game_of, position_of
from engine.game.views import PlayerView, View, position_seen
from engine.rules import checks
from engine.rules.actions import Action, ActionKind, Buy, Discard, Pass
from engine.rules.checks import Reason
from engine.rules.events import Event
from engine.rules.outcomes import changes_of, event_of
from engine.rules.pieces import front_of, piece_of
from engine.rules.play import advance, carry_out, make
from engine.rules.position import ACTIVATE, BUY, PLAY, PlayerState, action_of, move_of
from engine.rules.refusals import Refusal, explained, refusal_in
from engine.rules.scoring import Score


def apply(game: Game, action: Action) -> Game:
    """The game after the player to move takes `action`. Raises `IllegalAction` if they may not."""
    position = position_of(game)
    if refused := refusal_in(position, action):
        raise IllegalAction(refused)
    make(position, move_of(position, action))
    return game_of(position, game)


def begin_turn(game: Game) -> Game:
    """Rest each player in turn who has no legal action, until someone has or the game is over."""
    position = position_of(game)
    advance(position)
    return game_of(position, game)


class IllegalAction(ValueError):
    """Raised by `apply`; `refusal` says why."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def legal_actions(position: Game | View) -> list[Action]:
    """Every action open to a view's seat, or to the player to move in a game."""
    if position.over or (isinstance(position, View) and position.seat != position.to_move):
        return []
    core = position_of(position) if isinstance(position, Game) else position.position
    return [action_of(move) for move in checks.legal_moves(core)]


def candidates(seen: View) -> Iterator[Action]:
    """Every action that names something the seat has or sees, whether legal or not."""
    if seen.seat is None:
        return
    position = seen.position
    seat = position.seats[seen.seat]
    opponents = [other for other in range(len(seen.players)) if other != seen.seat]
    hand = list(dict.fromkeys(seat.hand))
    yield from (Buy(slot) for slot, offered in enumerate(seen.market) if offered)
    for kind, pieces in ((PLAY, hand), (ACTIVATE, checks.usable(position, seat))):
        for piece in pieces:
            for target in opponents if checks.is_aimed(position, seat, kind, piece) else (None,):
                yield action_of((kind, piece, target))
    yield from (Discard(piece.card.id) for piece in hand)
    yield Pass()
    if position.asking:
        yield from legal_actions(seen)


def price(seen: View, card: Card, kind: ActionKind = BUY) -> int:
    """The gold that the view's seat needs to buy, play or activate a card, after its discounts.

    In the public view, it is what the player to move needs.
    """
    player = seen.current if seen.seat is None else seen.players[seen.seat]
    return checks.gold_needed(_seat(player), kind, piece_of(card))


def obstacle_to_playing(player: PlayerView, card: Card) -> Refusal | None:
    """What in a player's own affairs keeps them from playing a card, whoever's turn it is."""
    seat, piece = _seat(player), piece_of(card)
    return explained(checks.against_playing(seat, piece), seat, PLAY, piece)


def refusal(seen: View, action: Action) -> Refusal | None:
    """Why the view's seat may not take this action now, or None if it may."""
    if not seen.over and seen.seat != seen.to_move:
        return Refusal(Reason.NOT_YOUR_TURN)
    return refusal_in(seen.position, action)


def _seat(player: PlayerView) -> PlayerState:
    return PlayerState(player.gold, player.vikings, [], front_of(player.front), player.turns)


def outcome(seen: View, action: Action) -> Event:
    """The event that this legal action would add to the history."""
    position = seen.position
    move = move_of(position, action)
    return event_of(position, move, changes_of(position, move))


def score_change(seen: View, action: Action) -> Score:
    """What a legal action adds to the mover's points, but for hand points on a card it draws."""
    position = position_seen(seen)
    before = position.points(position.me)
    carry_out(position, move_of(position, action))
    return Score(*map(sub, position.points(position.me), before))


def points_if_laid(seen: View, seat: int, cards: Iterable[Card]) -> dict[Card, Score]:
    """What each card would add to a seat's points if it lay in front and nothing else changed."""
    position = position_seen(seen)
    player = position.seats[seat]
    front, before = player.front.cards, position.points(player)
    added = {}
    for card in cards:
        player.front = front_of((*front, card))
        added[card] = Score(*map(sub, position.points(player), before))
    return added


def takes_from_deck(before: Game, after: Game) -> bool:
    """Whether anyone has seen a card that was hidden in the deck before."""
    return len(after.deck) < len(before.deck)
