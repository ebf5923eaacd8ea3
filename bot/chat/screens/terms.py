"""The small print of a table: its pace, its stakes, and what its deal can be checked against."""

from bot.chat.screens import markup
from bot.tables.model import NO_CHANNEL, Occasion, Table
from engine.cards import CardSet
from engine.cards.sets import builtin_name
from engine.game.deal import commitment
from render.text.words import Words

_COMMITMENT_DIGITS = 32


def seal(table: Table) -> str:
    return _seal_of(table.seed)


def seal_line(words: Words, seed: str) -> str:
    return markup.small(words("lobby-seal", commitment=f"`{_seal_of(seed)}`"))


def _seal_of(seed: str) -> str:
    return commitment(bytes.fromhex(seed))[:_COMMITMENT_DIGITS]


def where(words: Words, table: Table) -> str:
    if table.channel != NO_CHANNEL:
        return markup.table_link(table)
    if table.occasion is Occasion.DAILY_DEAL:
        return words("place-daily")
    return words("place-private" if table.private else "place-coming")


def card_set_name(words: Words, cards: CardSet) -> str:
    name = builtin_name(cards)
    return (
        words(f"set-{name}") if name else words("set-other", fingerprint=f"`{cards.fingerprint}`")
    )


def terms_lines(words: Words, table: Table) -> list[str]:
    stakes = words("rated" if table.rated else "casual")
    terms = words.parts(words(f"pace-{table.pace}"), stakes, card_set_name(words, table.cards))
    lines = [markup.small(terms), seal_line(words, table.seed)]
    if table.cuts:
        quoted = (words("quoted", text=words.foreign(word)) for word in table.salt)
        lines.append(markup.small(words("lobby-cuts", words=words.listing(quoted))))
    return lines
