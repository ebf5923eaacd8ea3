"""Hints and reviews in words."""

from collections.abc import Sequence

from engine.game.moves import outcome
from engine.game.views import View
from engine.players.coaching import Advice, Decision, Finding, Why
from engine.players.comparison import advantages
from engine.rules.actions import Action, Buy
from render.text import narration
from render.text.cardtext import card_line
from render.text.previews import Previews
from render.text.words import Words

_MOST_REASONS = 3


def hint_lines(
    words: Words, seen: View, names: Sequence[str], advice: Sequence[Advice]
) -> list[str]:
    """The best move and what it is for, and how far behind the next ones are."""
    moves = [narration.move_name(words, seen, names, outcome(seen, a.action)) for a in advice]
    lines = [words("hint", move=moves[0], why=_why_text(words, advice[0].why))] if advice else []
    for move, other in zip(moves[1:], advice[1:], strict=True):
        behind = round(other.gap)
        key = "hint-behind" if behind else "hint-as-good"
        lines.append(words(key, move=move, points=words("points", count=behind)))
    return lines


def review_lines(
    words: Words, names: Sequence[str], decision: Decision, finding: Finding
) -> list[str]:
    """What the move that was played gives, what the preferred one gives, and why that is better."""
    seen = decision.seen

    def described(key: str, action: Action) -> str:
        move = narration.move_name(words, seen, names, outcome(seen, action))
        facts = Previews(words, seen, names, symbols=False).changes(action)
        if isinstance(action, Buy) and (card := seen.market[action.slot]):
            facts.append(card_line(words, card))
        return words(key, move=move, gives=words.parts(*facts) or words("review-gives-nothing"))

    ahead = advantages(seen, finding.preferred, over=decision.played)
    reasons = [words(f"merit-{merit}", amount=amount) for merit, amount in ahead.items()]
    return [
        words("history-round", round=seen.round),
        described("review-played", decision.played),
        described("review-preferred", finding.preferred),
        words(
            "review-because" if reasons else "review-no-plain-reason",
            points=words("points", count=round(finding.gap)),
            reasons=words.listing(reasons[:_MOST_REASONS]),
        ),
    ]


def _why_text(words: Words, why: Why) -> str:
    card = words.card(why.card) if why.card else ""
    clan = words(f"clan-{why.card.clan}") if why.card and why.card.clan else ""
    return words(f"why-{why.motive}", amount=why.amount, card=card, clan=clan)
