"""A seat's moves as things to choose from, for the panel and for autocomplete."""

from collections.abc import Sequence

from msgspec import Struct

from engine.cards import Card
from engine.game.legality import Refusal, candidates, price, refusal
from engine.game.state import ActionKind, kind_of
from engine.game.views import View
from engine.rules.actions import Action, Activate, Buy, Discard, Pass, Play
from engine.rules.outcomes import outcome
from render.text import cardtext, narration
from render.text.words import Words


class Choice(Struct, frozen=True):
    key: str  # a market slot from 0 for a buy, else a card's id
    card: Card
    actions: list[Action]  # the legal ones: one for each target, or just one
    refusal: Refusal | None  # why there are none


def offered(seen: View, kind: ActionKind) -> list[Choice]:
    """Every card that a move of this kind could name, whether or not that move is legal."""
    ways: dict[str, list[Action]] = {}
    for action in candidates(seen):
        if kind_of(action) is kind:
            ways.setdefault(key_of(action), []).append(action)
    found = []
    for key, actions in ways.items():
        card = seen.market[int(key)] if kind is ActionKind.BUY else seen.cards[key]
        assert card is not None
        allowed = [action for action in actions if refusal(seen, action) is None]
        found.append(Choice(key, card, allowed, None if allowed else refusal(seen, actions[0])))
    return found


def legal(seen: View, kind: ActionKind) -> list[Choice]:
    return [choice for choice in offered(seen, kind) if choice.actions]


def key_of(action: Action) -> str:
    if isinstance(action, Pass):
        return ""
    return str(action.slot) if isinstance(action, Buy) else action.card


def target_of(action: Action) -> int | None:
    return action.target if isinstance(action, Play | Activate) else None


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
    return Pass()


def description(labels: Words, seen: View, kind: ActionKind, choice: Choice) -> str:
    describe = cardtext.ability_text if kind is ActionKind.ACTIVATE else cardtext.rules_text
    return labels.parts(_title(labels, seen, kind, choice), describe(labels, choice.card))


def _title(labels: Words, seen: View, kind: ActionKind, choice: Choice) -> str:
    """The card's name and price, always starting with the name so that it can be read back."""
    card = choice.card
    name = labels.card(card)
    if kind is ActionKind.BUY:
        name = f"{labels.number(int(choice.key) + 1)}. {name}"
    if kind is ActionKind.ACTIVATE:
        changes = narration.changes(labels, seen, outcome(seen, choice.actions[0]))
        return labels.parts(name, "" if card.needs_target else changes)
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
