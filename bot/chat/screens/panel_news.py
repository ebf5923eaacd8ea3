"""What just happened: at length, or cut to the line or two that a panel has room for."""

from collections.abc import Sequence
from itertools import groupby

from engine.game.views import View
from engine.rules.events import Event
from render.text import narration
from render.text.headlines import Deed, deeds, headlines
from render.text.words import Words

_MOST_MOVES = 16
_ROOM = 88  # characters
_GAP = "…"


def news_at_length(words: Words, seen: View, names: Sequence[str], since: int) -> list[str]:
    """The moves from that place in the history on, each on a line of its own with its details."""
    events = _events(seen, since)
    cut = [words("recap-cut")] if len(events) < len(seen.history[since:]) else []
    told = (narration.event_lines(words, seen, names, event)[0] for event in events)
    return [*cut, *told, *narration.income_lines(words, seen)]


def news(words: Words, seen: View, names: Sequence[str], since: int) -> list[str]:
    """The moves from that place in the history on, as one paragraph, or nothing if there are none.

    To make room, the seat's own moves are left out, and then the oldest give way to a mark. The
    newest always stays, as does any that robbed the seat or drew it a card.
    """
    events = _events(seen, since)
    only_own = all(event.seat == seen.seat for event in events)
    told = {n: deeds(words, seen, event, with_gains=only_own) for n, event in enumerate(events)}
    spare = [n for n in range(len(events) - 1) if not told[n][0].concerns_reader]
    spare.sort(key=lambda place: events[place].seat != seen.seat)
    while len(paragraph := _paragraph(words, seen, names, events, told)) > _ROOM and spare:
        del told[spare.pop(0)]
    if len(events) < len(seen.history[since:]) and not paragraph.startswith(_GAP):
        paragraph = f"{_GAP} {paragraph}"
    return [paragraph] if events else []


def _events(seen: View, since: int) -> list[Event]:
    return [seen.event(place) for place in range(since, len(seen.history))[-_MOST_MOVES:]]


def _paragraph(
    words: Words, seen: View, names: Sequence[str], events: list[Event], told: dict[int, list[Deed]]
) -> str:
    sentences = []
    worth_a_mark = (n for n, event in enumerate(events) if n in told or event.seat != seen.seat)
    for kept, places in groupby(worth_a_mark, told.__contains__):
        turns = [
            (seat, [deed for place in run for deed in told[place]])
            for seat, run in groupby(places if kept else (), lambda place: events[place].seat)
        ]
        sentences += headlines(words, seen, names, turns) or [_GAP]
    return " ".join(sentences)
