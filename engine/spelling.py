"""Text as people save it and type it."""

import codecs
import unicodedata

# Arabic keyboards give other code points for the same Persian letters.
_SAME_LETTER = str.maketrans("يىكةۀ", "ییکهه", "ـ")


def decode(data: bytes) -> str | None:
    """A file's text, from UTF-8 or from what Windows calls Unicode; None if it is neither."""
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        return None
    return None if "\0" in text else text


def fold(text: str) -> str:
    """Only the letters and digits, without case, accents, spacing or keyboard differences."""
    decomposed = unicodedata.normalize("NFKD", text.translate(_SAME_LETTER)).casefold()
    kept = (char for char in decomposed.translate(_SAME_LETTER) if char.isalnum())
    return "".join(str(unicodedata.decimal(char, char)) for char in kept)
