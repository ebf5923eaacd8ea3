"""The fixed words of a card file as people type them, and what a mistyped one may have meant."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from itertools import takewhile

from engine.cardfile.phrases import Phrase
from engine.text.spelling import without_marks

_CLOSE = 0.75  # one slip in a word of four letters
_STEM_LETTERS, _STEM_SHARE = 4, 0.6
_MOST_LISTED = 100


def keyword(text: str) -> str:
    """'One-Shot', 'one shot' and 'one_shot' are the same word."""
    plain = unicodedata.normalize("NFKC", without_marks(text[:200]))
    return re.sub(r"[\s_‐–—-]+", "_", plain.strip().lower())


def nearest(word: str, valid: Collection[str]) -> str | None:
    """The word that was mistyped or inflected, if one stands out. A mere likeness is not enough."""
    word = word[:40]
    stems = {other: _shared_start(word, other) for other in valid}
    longest = max(stems.values(), default=0)
    match [other for other, stem in stems.items() if stem == longest]:
        case [only] if longest >= max(_STEM_LETTERS, _STEM_SHARE * min(len(word), len(only))):
            return only  # "trading" is "trade", though it looks more like "raiding"
    return next(iter(difflib.get_close_matches(word, valid, n=1, cutoff=_CLOSE)), None)


def suggestion(word: str, valid: Collection[str]) -> Phrase:
    """The nearest of the valid words, or else a list of them."""
    if meant := nearest(word, valid):
        return Phrase("did-you-mean", word=meant)
    more = ("…",) if len(valid) > _MOST_LISTED else ()
    return Phrase("use-one-of", words=(*sorted(valid)[:_MOST_LISTED], *more))


def _shared_start(one: str, other: str) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
