"""A seat's moves as things to choose from, for the panel and for autocomplete."""

import re
from collections.abc import Container, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.cards import Card
from engine.game.moves import candidates, legal_actions, price, refusal
from engine.game.views import View
from engine.rules.actions import (
    Action,
    ActionKind,
    Activate,
    Buy,
    Choose,
    Discard,
    Pass,
    Play,
    kind_of,
)
from engine.rules.position import Turn
from engine.rules.refusals import Refusal
from render.text import cardtext
from render.text.previews import Previews
from render.text.words import Words

_OPTION = "option-"  # starts the key of an option; no card's id has a hyphen


class Choice(Struct, frozen=True):
    kind: ActionKind
    key: str  # a market slot from 0 for a buy, else a card's id
    card: Card
    actions: list[Action]  # the legal ones: one for each target, or just one
    refusal: Refusal | None = None  # why there are none


def offered(seen: View, kind: ActionKind, only: Container[Card] | None = None) -> list[Choice]:
    """Every card that a move of this kind could name, whether or not that move is legal."""
    found = []
    for choice in _grouped(seen, kind, candidates(seen)):
        if only is None or choice.card in only:
            allowed = [action for action in choice.actions if refusal(seen, action) is None]
            why_not = None if allowed else refusal(seen, choice.actions[0])
            found.append(replace(choice, actions=allowed, refusal=why_not))
    return found


def legal(seen: View, kind: ActionKind) -> list[Choice]:
    return _grouped(seen, kind, legal_actions(seen))


def answers(seen: View) -> list[Choice]:
    """Each legal answer to the question that a card is asking, if one is."""
    return [
        Choice(
            ActionKind.CHOOSE, key_of(way), seen.cards[way.card or seen.turn.asking or ""], [way]
        )
        for way in legal_actions(seen)
        if isinstance(way, Choose)
    ]


def distinct(offers: Iterable[Choice]) -> list[Choice]:
    """The first choice for each card, where the market has copies."""
    first: dict[str, Choice] = {}
    for choice in offers:
        first.setdefault(choice.card.id, choice)
    return list(first.values())


def as_if_to_move(seen: View) -> View:
    """The view, or out of turn the one that its seat would have if its turn began now."""
    assert seen.seat is not None
    return seen if seen.seat == seen.to_move else replace(seen, to_move=seen.seat, turn=Turn())


def _grouped(seen: View, kind: ActionKind, actions: Iterable[Action]) -> list[Choice]:
    found: dict[str, Choice] = {}
    for action in actions:
        if kind_of(action) is kind:
            key = key_of(action)
            card = seen.market[int(key)] if kind is ActionKind.BUY else seen.cards[key]
            assert card is not None
            found.setdefault(key, Choice(kind, key, card, [])).actions.append(action)
    return list(found.values())


def key_of(action: Action) -> str:
    if isinstance(action, Pass):
        return ""
    if isinstance(action, Choose):
        return action.card or f"{_OPTION}{action.option}"
    return str(action.slot) if isinstance(action, Buy) else action.card


def target_of(action: Action) -> int | None:
    return action.target if isinstance(action, Play | Activate | Choose) else None


def action_for(kind: ActionKind, key: str, target: int | None = None) -> Action:
    match kind:
        case ActionKind.BUY:
            return Buy(int(key) if key.isdecimal() and len(key) < 9 else -1)
        case ActionKind.PLAY:
            return Play(key, target)
        case ActionKind.ACTIVATE:
            return Activate(key, target)
        case ActionKind.DISCARD:
            return Discard(key)
        case ActionKind.CHOOSE if re.fullmatch(f"{_OPTION}[0-9]", key):
            return Choose(option=int(key[-1]), target=target)
        case ActionKind.CHOOSE:
            return Choose(key, target=target)
    return Pass()


def description(labels: Words, seen: View, names: Sequence[str], choice: Choice) -> str:
    describe = cardtext.ability_text if choice.kind is ActionKind.ACTIVATE else cardtext.rules_text
    return labels.parts(_title(labels, seen, names, choice), describe(labels, choice.card))


def _title(labels: Words, seen: View, names: Sequence[str], choice: Choice) -> str:
    """The card's name and price, always starting with the name so that it can be read back."""
    card, kind = choice.card, choice.kind
    name = labels.card(card)
    if kind is ActionKind.BUY:
        name = f"{labels.number(int(choice.key) + 1)}. {name}"
    if kind is ActionKind.ACTIVATE:
        changes = Previews(labels, seen, names, symbols=False).changes
        return labels.parts(name, *([] if card.needs_target else changes(choice.actions[0])))
    parts = [
        name,
        labels(
            f"price-{kind}",
            cost=price(seen, card, kind if kind is ActionKind.BUY else ActionKind.PLAY),
        ),
    ]
    if kind is ActionKind.DISCARD:
        return labels.parts(*parts)
    if not card.one_shot:
        parts.append(labels("points", count=card.points))
    if card.clan:
        parts.append(labels(f"clan-{card.clan}"))
    return labels.parts(*parts)


def target_title(labels: Words, seen: View, names: Sequence[str], seat: int) -> str:
    player = seen.players[seat]
    return labels.parts(
        f"{labels.number(seat + 1)}. {labels.player(names[seat], seat)}",
        labels("vikings", count=player.vikings),
        labels("gold", count=player.gold),
        labels("points", count=seen.score(seat).total),
    )
