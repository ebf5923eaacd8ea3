"""A final score in words."""

from collections.abc import Sequence

from engine.game.views import View
from render.text import narration
from render.text.words import Words


def result_lines(
    words: Words, seen: View, names: Sequence[str], forfeited: Sequence[int] = ()
) -> list[str]:
    """The winner, the tie-break if it decided, and every score in the order of the places."""
    assert seen.result is not None
    result = seen.result.after_forfeits(forfeited)
    shown = [words.player(name, seat) for seat, name in enumerate(names)]
    lines = [words("result-no-winner")]
    if winners := result.winners:
        key = "result-winner" if len(winners) == 1 else "result-shared"
        points = words("points", count=result.scores[winners[0]].total)
        lines = [words(key, players=words.listing(shown[s] for s in winners), points=points)]
    if result.tie_broken:
        lines.append(words("result-tie-break", count=len(seen.players[winners[0]].front)))
    return lines + score_rows(words, seen, names, result.places)


def score_rows(words: Words, seen: View, names: Sequence[str], places: Sequence[int]) -> list[str]:
    """Each seat's place and score, the best place first."""
    return [
        words(
            "result-row",
            place=places[seat],
            player=words.player(names[seat], seat),
            score=narration.score_text(words, seen, seat),
        )
        for seat in sorted(range(len(names)), key=places.__getitem__)
    ]
