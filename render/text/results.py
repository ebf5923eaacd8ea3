"""A final score in words, when some seats are placed last whatever they scored."""

from collections.abc import Sequence

from engine.game.views import View
from render.text import narration
from render.text.words import Words


def result_lines(
    words: Words, seen: View, names: Sequence[str], forfeited: Sequence[int] = ()
) -> list[str]:
    result = seen.result
    assert result is not None
    if not forfeited:
        return narration.result_lines(words, seen, names)
    seats = range(len(names))
    stayed = [seat for seat in seats if seat not in forfeited]
    places = [
        1 + sum(result.places[other] < result.places[seat] for other in stayed)
        if seat in stayed
        else len(names)
        for seat in seats
    ]
    shown = [words.player(name, seat) for seat, name in enumerate(names)]
    winners = [seat for seat in stayed if places[seat] == 1]
    lines = [words("result-no-winner")]
    if winners:
        key = "result-winner" if len(winners) == 1 else "result-shared"
        points = words("points", count=result.scores[winners[0]].total)
        lines = [words(key, players=words.listing(shown[s] for s in winners), points=points)]
    return lines + [
        words(
            "result-row",
            place=places[s],
            player=shown[s],
            score=narration.score_text(words, seen, s),
        )
        for s in sorted(seats, key=places.__getitem__)
    ]
