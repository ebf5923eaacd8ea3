"""Text as people type it."""

import unicodedata

# Arabic keyboards give other code points for the same Persian letters.
_SAME_LETTER = str.maketrans("يىكةۀ", "ییکهه", "ـ")
_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_MARKS = str.maketrans("", "", f"{_OVERRIDES}\u061c\u200b\u200e\u200f\u2060\ufeff")


def fold(text: str) -> str:
    """Only the letters and digits, without case, accents, spacing or keyboard differences."""
    decomposed = unicodedata.normalize("NFKD", text.translate(_SAME_LETTER)).casefold()
    kept = (char for char in decomposed.translate(_SAME_LETTER) if char.isalnum())
    return "".join(str(unicodedata.decimal(char, char)) for char in kept)


def without_marks(text: str) -> str:
    """Without the invisible marks that editors put around right-to-left text."""
    return text.translate(_MARKS)


def printable(text: str) -> str:
    """One line that a terminal shows and does not obey: control characters are spelled out."""
    return "".join(_escaped(char) if is_control(char) else char for char in text)


def is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _OVERRIDES


def _escaped(char: str) -> str:
    return f"\\u{ord(char):04x}"
