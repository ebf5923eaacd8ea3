"""Carrying out an action, and passing the turn on."""

from msgspec.structs import replace

from engine.actions import Action, Activate, Buy, Discard, Pass, Play
from engine.cards import Card
from engine.legality import IllegalAction, candidates, ready_place, refusal
from engine.outcomes import outcome
from engine.state import ActionKind, Ending, Event, Game, Turn
from engine.views import View, own_view


def apply(game: Game, action: Action) -> Game:
    """The game after the player to move takes `action`. Raises `IllegalAction` if they may not."""
    seen = own_view(game)
    if refused := refusal(seen, action):
        raise IllegalAction(refused)
    match action:
        case Buy(slot):
            game = _buy(game, slot)
        case Play(card):
            game = _play(game, game.cards[card])
        case Discard(card):
            game = _discard(game, game.cards[card])
        case Activate(card):
            game = _activate(game, seen, game.cards[card])
        case Pass():
            game = replace(game, turn=replace(game.turn, actions=0, extra_discards=0))
    game = _settle(game, outcome(seen, action))
    return game if _can_act(game) else begin_turn(_end_turn(game))


def begin_turn(game: Game) -> Game:
    """Rest each player in turn who has no legal action, until someone has or the game is over."""
    while not game.over and not _can_act(game):
        game = _end_turn(_settle(game, Event(game.to_move, game.round, ActionKind.REST, vikings=1)))
    return game


def _buy(game: Game, slot: int) -> Game:
    card = game.market[slot]
    assert card is not None
    return _spend_action(game.with_current(game.current.take(card)).refill(slot))


def _play(game: Game, card: Card) -> Game:
    player = game.current.give_up(card)
    if card.one_shot:
        return _spend_action(game.with_current(player).throw_away(card))
    fresh = (*game.turn.fresh, len(player.front))
    return _spend_action(game.with_current(player.lay(card)), fresh=fresh)


def _discard(game: Game, card: Card) -> Game:
    game = game.with_current(game.current.give_up(card)).throw_away(card)
    if game.turn.extra_discards:
        return replace(game, turn=replace(game.turn, extra_discards=game.turn.extra_discards - 1))
    return _spend_action(game, discarded=True)


def _activate(game: Game, seen: View, card: Card) -> Game:
    used = (*game.turn.used, ready_place(seen, card.id))
    return _spend_action(game, used=used, viking_spent=game.turn.viking_spent or card.needs_viking)


def _spend_action(game: Game, **marks: object) -> Game:
    turn = replace(game.turn, actions=game.turn.actions - 1, begun=True, **marks)
    return replace(game, turn=turn)


def _settle(game: Game, event: Event) -> Game:
    """Pay and collect what the event says, and record it."""
    game = game.with_current(game.current.gain(gold=event.gold, vikings=event.vikings))
    if event.target is not None:
        victim = game.players[event.target]
        robbed = victim.gain(gold=-event.taken_gold, vikings=-event.taken_vikings)
        game = game.with_player(event.target, robbed)
    if event.drawn:
        game = game.draw(event.drawn)
    turn = replace(
        game.turn,
        actions=game.turn.actions + event.actions,
        extra_discards=game.turn.extra_discards + event.discards,
    )
    ending = game.ending or event.ending
    return replace(game, turn=turn, ending=ending, history=(*game.history, event))


def _can_act(game: Game) -> bool:
    if not (game.turn.actions or game.turn.extra_discards):
        return False
    seen = own_view(game)
    return any(not isinstance(a, Pass) and refusal(seen, a) is None for a in candidates(seen))


def _end_turn(game: Game) -> Game:
    game = game.with_current(replace(game.current, turns=game.current.turns + 1))
    if game.to_move + 1 < len(game.players):
        return replace(game, to_move=game.to_move + 1, turn=Turn())
    if game.ending:
        return replace(game, over=True, turn=Turn(actions=0))
    game = replace(game, round=game.round + 1, to_move=0, turn=Turn())
    if game.round >= game.cards.round_limit:
        trigger = replace(game.history[-1], ending=Ending.ROUND_LIMIT)
        return replace(game, ending=Ending.ROUND_LIMIT, history=(*game.history[:-1], trigger))
    return game
