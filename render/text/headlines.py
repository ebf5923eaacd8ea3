"""Moves told to one player in as few words as will do: 'You bought Farm. Leif played Mint.'"""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple, assert_never

from engine.game.views import View
from engine.rules.actions import ActionKind
from engine.rules.changes import Asked, CardMoved, Gained, Paid, Resource, Saved, Took, Zone, net
from engine.rules.events import Event
from render.text.narration import amounts, joined
from render.text.words import Words


class Deed(NamedTuple):
    """One clause of a headline."""

    key: str
    what: str = ""
    concerns_reader: bool = False  # it took something from them, or drew them a card


def deeds(words: Words, seen: View, event: Event, *, with_gains: bool = False) -> list[Deed]:
    """A move, and whatever it took from the view's seat or drew for it."""
    card = _name(words, seen, event.card) if event.card else ""
    taken: Counter[Resource] = Counter()
    drawn = []
    for change in event.changes:
        match change:
            case Took(resource, amount, _, rival) if rival == seen.seat:
                taken[resource] += amount
            case CardMoved(str(drew), Zone.DECK, Zone.HAND):  # named only to whoever drew it
                drawn.append(_name(words, seen, drew))
            case Paid() | Saved() | Gained() | Took() | CardMoved() | Asked():
                pass
            case _:
                assert_never(change)
    own = net(event.changes) if with_gains else {}
    gained = {what: own[what] for what in (Resource.GOLD, Resource.VIKINGS) if own.get(what, 0) > 0}
    results = [
        Deed("gained", amounts(words, gained)),
        Deed("took", amounts(words, taken), concerns_reader=True),
        Deed("drew", joined(words, drawn), concerns_reader=True),
    ]
    results = [result for result in results if result.what]
    matters = any(result.concerns_reader for result in results)
    return [Deed(str(event.deed), card, matters), *results]


def headlines(
    words: Words, seen: View, names: Sequence[str], turns: Sequence[tuple[int, Sequence[Deed]]]
) -> list[str]:
    """A sentence for what each seat did in its turn. Rivals who did the same share one."""
    sentences = []
    for (own, done), alike in groupby(turns, lambda turn: (turn[0] == seen.seat, turn[1])):
        players = [words.player(names[seat], seat) for seat in dict.fromkeys(s for s, _ in alike)]
        form = "you" if own else "several" if players[1:] else "one"
        clauses = [
            words(f"headline-{key}", what=joined(words, [deed.what for deed in run]), form=form)
            for key, run in groupby(_worth_telling(done), lambda deed: deed.key)
        ]
        subject, told = joined(words, players), joined(words, clauses)
        sentences.append(words("headline", form=form, players=subject, deeds=told))
    return sentences


def _worth_telling(done: Sequence[Deed]) -> list[Deed]:
    """After a turn's other moves, ending it or answering a card's question goes without saying."""
    obvious = (ActionKind.PASS, ActionKind.CHOOSE)
    return [deed for place, deed in enumerate(done) if not place or deed.key not in obvious]


def _name(words: Words, seen: View, card: str) -> str:
    return words("card-in-sentence", card=words.card(seen.cards[card]))
