"""What `/nar-admin check` found: a line for each step, and how to mend those that failed."""

from collections.abc import Mapping
from enum import StrEnum

from bot.chat.screens import markup
from bot.chat.screens.blocks import Screen, compose
from render.text.words import Words


class Verdict(StrEnum):
    """How a step went. Each but `WORKS` is explained by the message `check-verdict-VALUE`."""

    WORKS = "works"
    REPLACED = "replaced"  # an edit took no picture, but a new message did
    NO_THREADS = "no-threads"  # in this kind of channel
    REFUSED = "refused"  # its content
    NO_ANSWER = "no-answer"
    BARRED = "barred"
    DELETED = "deleted"  # by someone else
    DMS_CLOSED = "dms-closed"
    DMS_BARRED = "dms-barred"
    WAIT = "wait"
    THREADS_FULL = "full"
    UNPRESSED = "unpressed"
    SKIPPED = "skipped"  # because an earlier step failed
    CUT_SHORT = "cut-short"


_PASSED, _WARNED, _UNTRIED, _FAILED = "✅", "⚠️", "▫️", "❌"
_MARKS = {
    Verdict.WORKS: _PASSED,
    Verdict.REPLACED: _WARNED,
    Verdict.NO_THREADS: _WARNED,
    Verdict.SKIPPED: _UNTRIED,
}


def check_report(words: Words, lacking: str | None, verdicts: Mapping[str, Verdict]) -> Screen:
    """`lacking` tells of missing permissions, if any are. `verdicts` are by the steps' names."""
    steps = [(_FAILED if lacking else _PASSED, "permissions", lacking)]
    for name, verdict in verdicts.items():
        advice = None if verdict is Verdict.WORKS else words(f"check-verdict-{verdict}")
        steps.append((_MARKS.get(verdict, _FAILED), name, advice))
    marks = {mark for mark, _, _ in steps}
    outcome = "failed" if _FAILED in marks else "warned" if _WARNED in marks else "passed"
    lines = [words(f"check-{outcome}")]
    for mark, name, advice in steps:
        lines.append(f"{mark} {words(f'check-step-{name}')}")
        lines += [markup.small(advice)] if advice else []
    return Screen(compose(words, lines, words("check-again") if _FAILED in marks else None))
