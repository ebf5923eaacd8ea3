"""What is said of a card file, as data that each language words for itself."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING

from engine.text.spelling import printable

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

# The English is kept here, since `load_cards` explains itself without the `render` package.
ENGLISH = files("engine.cardfile") / "english.ftl"


class Phrase:
    """The message `cardfile-KEY` and its values. A string among them may be the file's own text.

    `str` gives one line of English that is harmless to print.
    """

    def __init__(self, key: str, /, **values: int | str | Phrase | tuple[Phrase | str, ...]):
        self.key, self.values = key, values

    def __str__(self) -> str:
        return self.worded(_in_english, printable)

    def __repr__(self) -> str:
        return f"<{self}>"

    def worded(self, say: Callable[..., str], quote: Callable[[str], str]) -> str:
        """`say` writes a message from its key and values, and `quote` makes a string safe."""

        def text(value: str | Phrase | tuple[Phrase | str, ...]) -> str:
            if isinstance(value, tuple):
                return say("cardfile-comma").join(map(text, value))
            return quote(value) if isinstance(value, str) else value.worded(say, quote)

        values = {k: v if isinstance(v, int) else text(v) for k, v in self.values.items()}
        return say(f"cardfile-{self.key}", **values)


def _in_english(key: str, /, **values: str | int) -> str:
    pattern = _bundle().get_message(key).value
    assert pattern is not None
    text, errors = _bundle().format_pattern(pattern, values)
    assert not errors, errors
    return str(text)


@cache
def _bundle() -> FluentBundle:
    from fluent.runtime import FluentBundle, FluentResource  # slow to import, and seldom needed

    bundle = FluentBundle(["en"], use_isolating=False)
    bundle.add_resource(FluentResource(ENGLISH.read_text(encoding="utf-8")))
    return bundle
