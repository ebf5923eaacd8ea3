"""Why a move is not allowed, and what the player can do instead."""

from collections.abc import Sequence

from engine.game.moves import legal_actions
from engine.game.views import View
from engine.rules.actions import ActionKind, kind_of
from engine.rules.refusals import Refusal
from render.text.words import Words


def refusal_text(words: Words, seen: View, names: Sequence[str], refused: Refusal) -> str:
    about = seen.to_move if refused.target is None else refused.target
    return words(
        f"illegal-{refused.reason}",
        card=words.card(refused.card) if refused.card else words("that-card"),
        need=refused.need,
        have=refused.have,
        player=words.player(names[about], about),
    )


def alternatives(words: Words, seen: View) -> list[str]:
    """A line that names the kinds of move that are open, if any are."""
    legal = set(map(kind_of, legal_actions(seen)))
    deeds = [words(f"deed-{deed}") for deed in ActionKind if deed in legal]
    return [words("you-can", deeds=words.listing(deeds))] if deeds else []
