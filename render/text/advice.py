"""A hint in words: the best move and what it is for, and how far behind the next ones are."""

from collections.abc import Sequence

from engine.game.views import View
from engine.players.coaching import Advice, Why
from engine.rules.outcomes import outcome
from render.text import narration
from render.text.words import Words


def hint_lines(
    words: Words, seen: View, names: Sequence[str], advice: Sequence[Advice]
) -> list[str]:
    moves = [narration.move_name(words, seen, names, outcome(seen, a.action)) for a in advice]
    lines = [words("hint", move=moves[0], why=why_text(words, advice[0].why))] if advice else []
    for move, other in zip(moves[1:], advice[1:], strict=True):
        behind = round(other.gap)
        key = "hint-behind" if behind else "hint-as-good"
        lines.append(words(key, move=move, points=words("points", count=behind)))
    return lines


def why_text(words: Words, why: Why) -> str:
    card = words.card(why.card) if why.card else ""
    clan = words(f"clan-{why.card.clan}") if why.card and why.card.clan else ""
    return words(f"why-{why.motive}", amount=why.amount, card=card, clan=clan)
