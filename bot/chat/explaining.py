"""A refusal as a private reply: the reason, then what the person can do."""

from contextlib import suppress

from bot.chat.call import Call
from bot.chat.parts import deed_buttons
from bot.chat.screens import Screen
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


async def explain(call: Call, refusal: Refused | IllegalAction) -> Screen:
    if call.loaded:
        with suppress(Refused):  # what was refused may be newer than what was loaded
            call.loaded = await call.app.store.tables.get(call.loaded.id)
    lines = _reason(call, refusal)
    table = call.loaded
    if table is None or table.status is not Status.PLAYING:
        return call.say(lines)
    seat = table.seat_of(call.person.id)
    if seat is not None and not table.seats[seat].present:
        return call.say(lines, rows=[[call.button("take-seat", "join")]])
    seen = view(table.running(), seat)
    if isinstance(refusal, Refused) and refusal.key == "stale-choice" and seen.history:
        lines += narration.event_lines(call.words, seen, call.names, seen.history[-1])
    buttons = deed_buttons(call.labels, table.id, open_kinds(seen))
    return call.say(lines, refusals.alternatives(call.words, seen), rows=[buttons])


def _reason(call: Call, refusal: Refused | IllegalAction) -> list[str]:
    words = call.words
    if isinstance(refusal, RefusedInWords):
        return list(refusal.lines)
    if isinstance(refusal, IllegalAction):
        assert call.table.game is not None
        return [refusals.refusal_text(words, view(call.table.game), call.names, refusal.refusal)]

    def written(value: str | int | Card) -> str | int:
        if isinstance(value, Card):
            return words.card(value)
        return words.foreign(value) if isinstance(value, str) else value

    values = {name: written(value) for name, value in refusal.values.items()}
    return [words(f"refused-{refusal.key}", **values)]
