"""Why a move is not allowed, and what the player can do instead."""

from collections.abc import Sequence

from engine.legality import Refusal, candidates, open_kinds, refusal
from engine.state import ActionKind, kind_of
from engine.views import View
from render.text.words import Words

_MOST_REASONS = 6


def refusal_text(words: Words, seen: View, names: Sequence[str], refused: Refusal) -> str:
    about = seen.to_move if refused.target is None else refused.target
    return words(
        f"illegal-{refused.reason}",
        card=words.card(refused.card) if refused.card else words("that-card"),
        need=refused.need,
        have=refused.have,
        player=words.player(names[about], about),
    )


def why_none(words: Words, seen: View, names: Sequence[str], deed: ActionKind) -> list[str]:
    """Why the player has no legal move of this kind."""
    tried = [refusal(seen, a) for a in candidates(seen) if kind_of(a) is deed]
    reasons = dict.fromkeys(refusal_text(words, seen, names, each) for each in tried if each)
    return list(reasons)[:_MOST_REASONS] or [words(f"nothing-to-{deed}")]


def alternatives(words: Words, seen: View) -> list[str]:
    """A line that names the kinds of move that are open, if any are."""
    deeds = [words(f"deed-{deed}") for deed in open_kinds(seen)]
    return [words("you-can", deeds=words.listing(deeds))] if deeds else []
