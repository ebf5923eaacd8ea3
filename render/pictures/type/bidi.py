"""Ordering a line that mixes left-to-right and right-to-left text.

This is the Unicode Bidirectional Algorithm (UAX 9, whose rule numbers the comments give) less
embeddings and overrides, which `tidy` strips from whatever people supply. HarfBuzz needs runs of
one direction in their typed order, and mirrors brackets itself.
"""

import re
import unicodedata
from itertools import groupby
from typing import NamedTuple

from render.text.plaintext import is_rtl

_LRI, _RLI, _FSI, _PDI = "\u2066\u2067\u2068\u2069"
_OBJECT = "\ufffc"  # a neutral character that stands in for an isolate
_BRACKETS = dict(zip("([{⁅⁽₍⸢⸤⸦⸨⹕⹗⹙⹛", ")]}⁆⁾₎⸣⸥⸧⸩⹖⹘⹚⹜", strict=True))  # all that the fonts have

# One letter per class, so that the rules can be patterns: A is an Arabic letter, 1 and 2 are
# European and Arabic digits, + , and % go with numbers, m is a mark and n is neutral.
_CLASSES = {
    "L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2",
    "ES": "+", "CS": ",", "ET": "%", "NSM": "m", "BN": "m",
}  # fmt: skip


class Run(NamedTuple):
    text: str
    rtl: bool


_Span = tuple[int, list[Run]]  # an embedding level, and the runs at it


def visual_runs(text: str, rtl: bool) -> list[Run]:
    """The stretches of one direction in a line, from left to right."""
    if text and text.isascii() and not rtl:
        return [Run(text, False)]
    outer, isolated = _lift_isolates(text)
    levels = _levels(outer, rtl)
    spans: list[_Span] = []
    for (level, _), group in groupby(range(len(outer)), lambda at: (levels[at], at in isolated)):
        places = list(group)
        if places[0] in isolated:
            spans += [(level, isolated[at]) for at in places]
        else:
            spans.append((level, [Run(outer[places[0] : places[-1] + 1], level % 2 == 1)]))
    return [run for _, runs in _reverse_from(1, _reverse_from(2, spans)) for run in runs]


def _reverse_from(level: int, spans: list[_Span]) -> list[_Span]:
    """L2: reverse every stretch of spans at this level or higher."""
    ordered = []
    for high, stretch in groupby(spans, lambda span: span[0] >= level):
        ordered += list(stretch)[:: -1 if high else 1]
    return ordered


def _lift_isolates(text: str) -> tuple[str, dict[int, list[Run]]]:
    """The text with a stand-in for each isolate, and the isolates' runs by position."""
    outer, inner, depth = "", "", 0
    isolated = {}
    for char in text + _PDI * len(re.findall(f"[{_LRI}{_RLI}{_FSI}]", text)):
        if depth or char in (_LRI, _RLI, _FSI):
            inner += char
            depth += (char in (_LRI, _RLI, _FSI)) - (char == _PDI)
            if not depth:
                rtl = is_rtl(inner) if inner[0] == _FSI else inner[0] == _RLI
                isolated[len(outer)] = visual_runs(inner[1:-1], rtl)
                outer, inner = outer + _OBJECT, ""
        elif char != _PDI:
            outer += char
    return outer, isolated


def _levels(text: str, rtl: bool) -> list[int]:
    base = "R" if rtl else "L"
    classes = "".join(_CLASSES.get(unicodedata.bidirectional(char), "n") for char in text)
    classes = _resolve_numbers(base + classes)[1:]
    sides = _resolve_brackets(text, re.sub("[12]", "R", classes), base)
    sides = re.sub(r"(?<=([LR]))n+(?=\1)", lambda m: m[1] * len(m[0]), base + sides + base)  # N1
    levels = {"R": 1, "L": 2 if rtl else 0, "n": int(rtl)}  # N2, I1, I2
    pairs = zip(classes, sides[1:-1], strict=True)
    return [2 if kind in "12" else levels[side] for kind, side in pairs]


def _resolve_numbers(classes: str) -> str:
    classes = re.sub("(.)m+", lambda m: m[1] * len(m[0]), classes)  # W1
    classes = re.sub("A[^LR]*", lambda m: m[0].replace("1", "2").replace("A", "R"), classes)  # W2
    classes = re.sub("(?<=2),(?=2)", "2", re.sub("(?<=1)[+,](?=1)", "1", classes))  # W4
    classes = re.sub("%*1[1%]*", lambda m: "1" * len(m[0]), classes)  # W5
    classes = re.sub("[+,%]", "n", classes)  # W6
    return re.sub("L[^R]*", lambda m: m[0].replace("1", "L"), classes)  # W7


def _resolve_brackets(text: str, sides: str, base: str) -> str:
    """N0: both brackets of a pair take one direction."""
    resolved = list(sides)
    for start, end in _bracket_pairs(text):
        inside = set(resolved[start:end]) - {"n"}
        before = next((side for side in reversed(resolved[:start]) if side != "n"), base)
        if inside:
            resolved[start] = resolved[end] = base if base in inside else before
    return "".join(resolved)


def _bracket_pairs(text: str) -> list[tuple[int, int]]:
    """BD16: a closing bracket pairs with the latest opening one of its kind, past any others."""
    pairs: list[tuple[int, int]] = []
    opened: list[int] = []
    for at, char in enumerate(text):
        if char in _BRACKETS:
            opened.append(at)
        elif matching := [start for start in opened if _BRACKETS[text[start]] == char]:
            pairs.append((matching[-1], at))
            del opened[opened.index(matching[-1]) :]
    return sorted(pairs)
