"""What a move's button says. A move's `ways` are its previews, one for each target it can have."""

from collections import defaultdict
from collections.abc import Sequence

from msgspec.structs import replace

from engine.game.moves import legal_actions, outcome
from engine.game.views import View
from engine.players.tally import Tally
from engine.rules.actions import ActionKind
from engine.rules.changes import Asked, Resource, net
from engine.rules.events import Event
from render.text import narration
from render.text.cardtext import effect_text
from render.text.previews import signed
from render.text.words import Words


def label(
    words: Words, seen: View, names: Sequence[str], ways: Sequence[Event], *, symbols: bool
) -> str:
    """Such as '⚠️ Activate Harbour +3🪙 −1 Viking'."""
    event = ways[0]
    if event.deed is ActionKind.CHOOSE:
        text = words("button-move-choose", card=answer(words, seen, names, event, symbols=symbols))
    else:
        text = words(f"button-move-{event.deed}", card=words.card(seen.cards[event.card or ""]))
    if event.deed is ActionKind.ACTIVATE:
        text += " " + brings(words, seen, ways, symbols=symbols)
    marks = "".join(words(f"mark-{caution}") for caution in narration.cautions(seen, *ways))
    return words.unbroken(f"{marks} {text}".strip())


def answer(words: Words, seen: View, names: Sequence[str], event: Event, *, symbols: bool) -> str:
    """An answer to a card's question: the card that is chosen, or what the option brings."""
    if event.option is None:
        text = words.card(seen.cards[event.chosen or ""])
    elif text := _gains_first(words, _amounts(event), symbols=symbols):
        robbed = [words.player(names[seat], seat) for seat in Tally(event.changes).robbed]
        if robbed:
            return words("change-from", change=text, source=narration.joined(words, robbed))
    else:
        option = seen.cards[event.card or ""].options[event.option]
        text = effect_text(words, option, "short" if symbols else "full")
    if event.target is None or len(names) == 2:
        return text
    return words("do-against", move=text, player=words.player(names[event.target], event.target))


def brings(words: Words, seen: View, ways: Sequence[Event], *, symbols: bool) -> str:
    """What an activation changes for its player, gains first: '+3🪙 −1 Viking'.

    With several targets it is the best of them, and with a choice of effects it is each of those.
    Where amounts cannot say it, the card's words do.
    """
    card = seen.cards[ways[0].card or ""]
    outcomes = _by_option(seen, ways[0]) if card.options else [ways]
    best = (max(map(_amounts, each), key=lambda way: sum(way.values())) for each in outcomes)
    told = [_gains_first(words, amounts, symbols=symbols) for amounts in best]
    if all(told):
        return words("label-or").join(told)
    form = "short" if symbols else "full"
    return f"({words.listing(effect_text(words, effect, form) for effect in card.abilities)})"


def _by_option(seen: View, asking: Event) -> list[list[Event]]:
    """For each option that a move would offer, the whole move with each target it can have."""
    asked = replace(seen, turn=replace(seen.turn, asking=asking.card))
    start = tuple(change for change in asking.changes if not isinstance(change, Asked))
    options: defaultdict[int | None, list[Event]] = defaultdict(list)
    for answer in (outcome(asked, action) for action in legal_actions(asked)):
        options[answer.option].append(replace(answer, changes=(*start, *answer.changes)))
    return list(options.values()) or [[asking]]


def _gains_first(words: Words, amounts: dict[str, int], *, symbols: bool) -> str:
    """Empty unless something is gained."""
    if not any(count > 0 for count in amounts.values()):
        return ""
    gains_first = sorted(amounts.items(), key=lambda amount: amount[1] < 0)
    # On a button, a free discard's whole name would take a second line.
    brief = {Resource.FREE_DISCARDS.value: "label-discards"} if symbols else {}
    return " ".join(
        signed(words, brief.get(what, what), count, symbols=symbols)
        for what, count in gains_first
        if count
    )


def _amounts(event: Event) -> dict[str, int]:
    """Empty for a move that asks a question, since its amounts wait for the answer."""
    tally, own = Tally(event.changes), {str(what): n for what, n in net(event.changes).items()}
    return {} if tally.asks else own | {"cards": tally.drawn}
