"""From TOML text to data, forgiving what editors and keyboards do to it."""

import re
import tomllib
from typing import Any

from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError
from engine.text.spelling import without_marks

# tomllib's time and memory grow with the square of a key's parts, and a table costs it a kilobyte.
_MOST_KEY_PARTS = 8
_MOST_TABLES = 50_000

# Every pattern takes whatever it has scanned, closed or not, so that nothing is scanned twice.
_STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+"
)
_PIECES = re.compile(
    rf"(?P<kept>{_STRING_OR_COMMENT})"
    r'|[“„”](?P<double>[^“”"\n]*+)(?P<double_end>[“”"])?'
    r"|[‘‚’](?P<single>(?:[^‘’'\n]|[’'](?= ?\w))*+)(?P<single_end>[‘’'])?"
    r"|«(?P<angled>[^»\n]*+)(?P<angled_end>»)?"
    r"|(?P<truth>\b(?i:true|false)\b)"
)
_CLOSED_CURLY = re.compile(r"""\A(?:("[^"]*)[“”]|('[^']*)[‘’])([^"'“”‘’]*+)\Z""")
_SPACED_KEY = re.compile(r"(?<![\w-])[A-Za-z][\w-]*+(?:[ \t]++[\w-]++){1,3}+(?=[ \t]*+=)")
_ONE_KEY = re.compile(r"[^=,\[\]{}\n]+")
_DIGITS = "۰۱۲۳۴۵۶۷۸۹٠١٢٣٤٥٦٧٨٩０１２３４５６７８９"
_SPACES = "\u00a0\u2002\u2003\u2007\u2009\u202f\u3000"
_TIDIED = str.maketrans(f"{_DIGITS}،，＝−–{_SPACES}", f"{'0123456789' * 3},,=--{' ' * 7}")


def parse_toml(text: str) -> dict[str, Any]:
    text = _tidy(text)
    _check_nesting(text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise CardFileError(_syntax_problem(text, error)) from error
    except (RecursionError, ValueError) as error:
        raise CardFileError(Phrase("too-deep")) from error


def _tidy(text: str) -> str:
    """Strings and comments keep what they say; their quotes and what lies between are tidied."""
    tidied, position = [], 0
    for piece in _PIECES.finditer(text):
        tidied += [_between(text[position : piece.start()]), _straightened(piece)]
        position = piece.end()
    return "".join(tidied) + _between(text[position:])


def _straightened(piece: re.Match[str]) -> str:
    if piece["truth"]:
        return piece["truth"].lower()
    if piece["kept"]:
        half = _CLOSED_CURLY.match(piece["kept"])  # opened straight, and never closed so
        return f"{half[1] or half[2]}{half[0][0]}{_between(half[3])}" if half else piece["kept"]
    for quotes in ("double", "single", "angled"):
        if piece[f"{quotes}_end"]:
            return '"' + piece[quotes].replace('"', '\\"') + '"'
    return piece[0]


def _between(text: str) -> str:
    plain = without_marks(text).translate(_TIDIED)
    return _SPACED_KEY.sub(lambda key: "_".join(key[0].split()), plain)


def _check_nesting(text: str) -> None:
    bare = re.sub(_STRING_OR_COMMENT, "", text)
    deep = any(key[0].count(".") >= _MOST_KEY_PARTS for key in _ONE_KEY.finditer(bare))
    if deep or sum(map(bare.count, ".[{")) > _MOST_TABLES:
        raise CardFileError(Phrase("too-deep"))


def _syntax_problem(text: str, error: tomllib.TOMLDecodeError) -> Phrase:
    cause, _, where = str(error).rpartition(" (at ")
    problem = Phrase("not-toml", cause=cause[:200])
    if found := re.match(r"line (\d+)", where):
        line = text.split("\n")[int(found[1]) - 1].strip()[:80]
        problem = Phrase("not-toml-in", number=int(found[1]), line=line, cause=cause[:200])
    return Phrase("needs-quotes", problem=problem) if "Invalid value" in cause else problem
