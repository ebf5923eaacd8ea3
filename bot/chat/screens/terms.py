"""The small print of a table: its pace, its stakes, and what its deal can be checked against."""

from bot.chat.screens import markup
from bot.tables.model import NO_CHANNEL, Occasion, Table
from engine.cards import CardSet
from engine.cards.sets import builtin_name
from engine.game.deal import commitment
from render.text.words import Words

_COMMITMENT_DIGITS = 32


def seal(seed: str) -> str:
    return commitment(bytes.fromhex(seed))[:_COMMITMENT_DIGITS]


def seal_line(words: Words, seed: str) -> str:
    return markup.small(words("lobby-seal", commitment=f"`{seal(seed)}`"))


def where(words: Words, table: Table) -> str:
    if table.channel != NO_CHANNEL:
        return table.location.link
    if table.occasion is Occasion.DAILY_DEAL:
        return words("place-daily")
    return words("place-private" if table.private else "place-coming")


def card_set_name(words: Words, cards: CardSet) -> str:
    name = builtin_name(cards)
    return (
        words(f"set-{name}") if name else words("set-other", fingerprint=f"`{cards.fingerprint}`")
    )


def pace_text(words: Words, table: Table) -> str:
    if not table.round_length:
        return words(f"pace-{table.pace}")
    return words("chess-clock", share=markup.duration(words, table.round_length / len(table.seats)))


def terms(words: Words, table: Table) -> str:
    stakes = words("rated" if table.rated else "casual")
    return words.parts(pace_text(words, table), stakes, card_set_name(words, table.cards))


def terms_lines(words: Words, table: Table) -> list[str]:
    lines = [markup.small(terms(words, table)), seal_line(words, table.seed)]
    if table.cuts:
        quoted = (words("quoted", text=words.foreign(word)) for word in table.salt)
        lines.append(markup.small(words("lobby-cuts", words=words.listing(quoted))))
    return lines
