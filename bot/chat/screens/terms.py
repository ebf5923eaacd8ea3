"""The small print of a table: its pace, its stakes, and what its deal can be checked against."""

from bot.chat.screens import markup
from bot.tables.model import Table
from engine.deal import commitment
from engine.sets import builtin_cards
from render.text.words import Words

_COMMITMENT_DIGITS = 32


def terms_lines(words: Words, table: Table) -> list[str]:
    seal = commitment(bytes.fromhex(table.seed))[:_COMMITMENT_DIGITS]
    lines = [
        words.parts(words(f"pace-{table.pace}"), words("rated" if table.rated else "casual")),
        words("lobby-seal", commitment=f"`{seal}`"),
    ]
    if table.cards != builtin_cards():
        lines.append(words("lobby-own-cards", fingerprint=f"`{table.cards.fingerprint}`"))
    if table.cuts:
        quoted = (words("quoted", text=words.foreign(word)) for word in table.salt)
        lines.append(words("lobby-cuts", words=words.listing(quoted)))
    return [markup.small(line) for line in lines]
