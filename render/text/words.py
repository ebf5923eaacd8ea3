"""The translation layer: every sentence that a player reads is a message in `locales/`."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from importlib.resources import files
from typing import SupportsFloat

from fluent.runtime import FluentBundle, FluentResource

from engine.cardfile import phrases
from engine.cards import Card
from render.text.plaintext import is_rtl, isolate, left_to_right, tidy

DEFAULT_LANGUAGE = "en"
_SENTENCES_KEPT = 2048
_LOCALES = files("render.text") / "locales"

# Fluent writes numbers in Latin digits, so finished sentences are converted. Digits that arrive
# inside text (a name, a link) sit that out as private-use characters.
_LATIN_DIGITS = "0123456789"
_PARKED_DIGITS = "".join(chr(0xE000 + digit) for digit in range(10))
_PARK = str.maketrans(_LATIN_DIGITS, _PARKED_DIGITS)


@cache
def languages() -> tuple[str, ...]:
    """The code of every language that has a folder."""
    return tuple(sorted(path.name for path in _LOCALES.iterdir() if path.is_dir()))


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    from_engine = [phrases.ENGLISH] if language == "en" else []
    for path in (*(_LOCALES / language).iterdir(), *from_engine):
        if path.name.endswith(".ftl"):
            bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle


class Words:
    """Sentences in one language.

    `escape` is applied to text that players or card files supply, for media that have markup.
    """

    def __init__(self, language: str, escape: Callable[[str], str] = str) -> None:
        self.language = language if language in languages() else DEFAULT_LANGUAGE
        self._escape = escape
        self._identity = self.language, escape
        self._bundle = _bundle(self.language)
        self.rtl = self._format("direction", {}) == "rtl"
        self._digits = str.maketrans(
            _LATIN_DIGITS + _PARKED_DIGITS, self._format("digits", {}) + _LATIN_DIGITS
        )
        self._amount = re.compile(rf"\d (?:{self._format('units', {}).replace(', ', '|')})")
        # Fluent is slow, and each move repeats most of the sentences of the last.
        self._remembered = lru_cache(_SENTENCES_KEPT)(self._write)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Words) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    def __call__(self, key: str, /, **values: str | int) -> str:
        return self._remembered(key, **values)

    def number(self, value: int | str) -> str:
        """In this language's digits. A minus sign stays on their left in any direction of text."""
        digits = str(value).translate(self._digits)
        return left_to_right(f"−{digits[1:]}") if digits.startswith("-") else digits

    def decimal(self, value: SupportsFloat) -> str:
        """To two decimal places at most."""
        return self.number(f"{round(float(value), 2):g}").replace(".", self("pic-decimal-point"))

    def listing(self, items: Iterable[str]) -> str:
        return self("list-separator").join(items)

    def parts(self, *parts: str) -> str:
        """Separate facts on one line; empty ones are left out."""
        return self("part-separator").join(filter(None, parts))

    def unbroken(self, text: str) -> str:
        """The text with a no-break space between each number and its unit."""
        return self._amount.sub(lambda amount: amount[0].replace(" ", "\u00a0"), text)

    def foreign(self, text: str) -> str:
        """Someone else's text, made safe to set inside one of our sentences."""
        text = tidy(text)
        escaped = self._escape(text)
        return escaped if is_rtl(text) == self.rtl else isolate(escaped)

    def card(self, card: Card) -> str:
        """A card's name: its own in this language, else this language's files', else its first."""
        name = card.name.get(self.language)
        if name is None and self._bundle.has_message(key := f"card-name-{card.id}"):
            return self(key)
        return self.foreign(name or next(iter(card.name.values())))

    def player(self, name: str, seat: int) -> str:
        return self.foreign(name) if tidy(name) else self("player-number", number=seat + 1)

    def _write(self, key: str, /, **values: str | int) -> str:
        parked = {k: v.translate(_PARK) if isinstance(v, str) else v for k, v in values.items()}
        return self._format(key, parked).translate(self._digits)

    def _format(self, key: str, values: dict[str, str | int]) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, values)
        if errors:
            raise LookupError(f"message {key} in {self.language}: {errors[0]}")
        return str(text)
