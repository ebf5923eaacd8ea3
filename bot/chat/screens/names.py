"""What the seats of a table are called."""

from bot.chat.screens.markup import for_labels
from bot.tables.model import Table


def seat_names(table: Table, language: str) -> list[str]:
    """Plain text, not yet escaped for a message."""
    words = for_labels(language)
    names = []
    for index, seat in enumerate(table.seats):
        if seat.computer:
            own = words(f"computer-{seat.computer}")
            names.append(words("computer-seat", name=own, level=words(f"level-{seat.level}")))
        elif seat.level:
            names.append(words("stand-in-seat", name=words.player(seat.name, index)))
        else:
            names.append(seat.name)
    return names
