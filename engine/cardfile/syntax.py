"""From a file's bytes to TOML data, forgiving what editors and keyboards do to it."""

import re
import tomllib
from typing import Any

from engine.spelling import decode

MOST_BYTES = 1_000_000
_MOST_KEY_PARTS = 20  # tomllib's time grows with the square of this

# Strings and comments are left as they are; only what lies between them is tidied.
_PIECES = re.compile(
    r'''(?P<kept>"""[\s\S]*?"""|\'\'\'[\s\S]*?\'\'\'|"(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|\#[^\n]*+)'''
    r"|[“„”](?P<curly>[^“”\"\n]*+)[“”]"
    r"|(?P<truth>\b(?i:true|false)\b)"
)
_TIDIED = str.maketrans(
    "۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩،−\u00a0",
    "01234567890123456789,- ",
    "\u200b\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069\ufeff",
)


class CardFileError(ValueError):
    def __init__(self, problems: list[str]) -> None:
        super().__init__("\n".join(problems))
        self.problems = problems


def parse(data: bytes) -> dict[str, Any]:
    if len(data) > MOST_BYTES:
        raise CardFileError([f"it is larger than the limit of {MOST_BYTES:,} bytes"])
    if (text := decode(data)) is None:
        raise CardFileError(["it is not UTF-8 text; save it again with the encoding UTF-8"])
    text = _tidy(text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a"))
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise CardFileError([_syntax_problem(text, error)]) from error
    except (RecursionError, ValueError) as error:
        raise CardFileError(["it is nested too deeply, or has far too long a number"]) from error


def _tidy(text: str) -> str:
    tidied, position = [], 0
    for piece in _PIECES.finditer(text):
        tidied.append(_between(text[position : piece.start()]))
        if piece["curly"] is not None:
            tidied.append(f'"{piece["curly"]}"')
        else:
            tidied.append(piece["kept"] or piece["truth"].lower())
        position = piece.end()
    return "".join(tidied) + _between(text[position:])


def _between(text: str) -> str:
    if any(line.count(".") > _MOST_KEY_PARTS for line in text.split("\n")):
        raise CardFileError(["it is nested too deeply"])
    return text.translate(_TIDIED)


def _syntax_problem(text: str, error: tomllib.TOMLDecodeError) -> str:
    problem = f"it is not valid TOML: {error}"
    if found := re.search(r"at line (\d+)", str(error)):
        line = text.split("\n")[int(found[1]) - 1].strip()[:80]
        problem += f", in `{line}`"
    return problem + (
        '; words need quotes, as in clan = "trade"' if "Invalid value" in problem else ""
    )
