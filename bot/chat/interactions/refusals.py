"""A refusal as a private reply: the reason, then what the person can do."""

from contextlib import suppress

from bot.chat.interactions.context import Context
from bot.chat.screens.blocks import Screen
from bot.chat.screens.widgets import kind_buttons
from bot.tables.model import Status
from bot.tables.refused import Refused
from engine.cards import Card
from engine.legality import IllegalAction, open_kinds
from engine.views import view
from render.text import narration, refusals


class RefusedInWords(Refused):
    """A refusal whose lines are already written, because they list cards or players."""

    def __init__(self, *lines: str) -> None:
        super().__init__("in-words")
        self.lines = lines


async def explain(context: Context, refusal: Refused | IllegalAction) -> Screen:
    if context.loaded:
        with suppress(Refused):  # what was refused may be newer than what was loaded
            context.loaded = await context.app.store.tables.get(context.loaded.id)
    lines = _reason(context, refusal)
    table = context.loaded
    if table is None or table.status is not Status.PLAYING:
        return context.say(lines)
    seat = table.seat_of(context.person.id)
    if seat is not None and not table.seats[seat].present:
        return context.say(lines, rows=[[context.button("take-seat", "join")]])
    seen = view(table.running(), seat)
    if isinstance(refusal, Refused) and refusal.key == "stale-choice" and seen.history:
        lines += narration.event_lines(context.words, seen, context.names, seen.history[-1])
    buttons = kind_buttons(context.labels, table.id, open_kinds(seen))
    return context.say(lines, refusals.alternatives(context.words, seen), rows=[buttons])


def _reason(context: Context, refusal: Refused | IllegalAction) -> list[str]:
    words = context.words
    if isinstance(refusal, RefusedInWords):
        return list(refusal.lines)
    if isinstance(refusal, IllegalAction):
        assert context.table.game is not None
        return [
            refusals.refusal_text(words, view(context.table.game), context.names, refusal.refusal)
        ]

    def written(value: str | int | Card) -> str | int:
        if isinstance(value, Card):
            return words.card(value)
        return words.foreign(value) if isinstance(value, str) else value

    values = {name: written(value) for name, value in refusal.values.items()}
    return [words(f"refused-{refusal.key}", **values)]
