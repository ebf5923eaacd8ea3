"""A seat's legal moves as things to choose from. Pickers and autocomplete both list these."""

from collections.abc import Sequence

from msgspec import Struct

from bot.chat.screens.blocks import Option
from engine.actions import Action, Activate, Buy, Discard, Pass, Play
from engine.cards import Card
from engine.legality import legal_actions
from engine.outcomes import outcome
from engine.state import ActionKind, kind_of
from engine.views import View
from render.text import cardtext, narration
from render.text.words import Words


class Choice(Struct, frozen=True):
    key: str  # a market slot from 0 for a buy, else a card's id
    card: Card
    actions: list[Action]  # one for each target, or just one


def choices(seen: View, deed: ActionKind) -> list[Choice]:
    found: dict[str, Choice] = {}
    for action in legal_actions(seen):
        if kind_of(action) is deed and not isinstance(action, Pass):
            key = key_of(action)
            card = seen.market[action.slot] if isinstance(action, Buy) else seen.cards[key]
            assert card is not None
            found.setdefault(key, Choice(key, card, [])).actions.append(action)
    return list(found.values())


def key_of(action: Action) -> str:
    if isinstance(action, Pass):
        return ""
    return str(action.slot) if isinstance(action, Buy) else action.card


def target_of(action: Action) -> int | None:
    return action.target if isinstance(action, Play | Activate) else None


def action_for(deed: ActionKind, key: str, target: int | None = None) -> Action:
    match deed:
        case ActionKind.BUY:
            return Buy(int(key) if key.isdecimal() else -1)
        case ActionKind.PLAY:
            return Play(key, target)
        case ActionKind.ACTIVATE:
            return Activate(key, target)
        case ActionKind.DISCARD:
            return Discard(key)
    return Pass()


def option(labels: Words, seen: View, deed: ActionKind, choice: Choice) -> Option:
    describe = cardtext.ability_text if deed is ActionKind.ACTIVATE else cardtext.rules_text
    return Option(_title(labels, seen, deed, choice), choice.key, describe(labels, choice.card))


def _title(labels: Words, seen: View, deed: ActionKind, choice: Choice) -> str:
    """The card's name and price, always starting with the name so that it can be read back."""
    card = choice.card
    name = labels.card(card)
    if deed is ActionKind.BUY:
        name = f"{labels.number(int(choice.key) + 1)}. {name}"
    if deed is ActionKind.ACTIVATE:
        changes = narration.changes(labels, seen, outcome(seen, choice.actions[0]))
        return labels.parts(name, "" if card.needs_target else changes)
    parts = [name, labels(f"price-{deed}", cost=card.cost)]
    if deed is ActionKind.DISCARD:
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
