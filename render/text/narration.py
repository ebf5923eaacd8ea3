"""What happens in a game, in words: moves, their previews and the result."""

from collections.abc import Sequence

from engine.game.state import MAX_FRONT, ActionKind, Event, Payout
from engine.game.views import View
from render.text.words import Words

_LOW_DECK = 3


def event_lines(words: Words, seen: View, names: Sequence[str], event: Event) -> list[str]:
    """A move and what it changed, then the last round's announcement if the move brought it on."""
    move = words(f"did-{event.deed}", **_subjects(words, seen, names, event))
    income = words("change-income", amount=payout(words, event.income)) if event.income else ""
    changed = words.listing(filter(None, (income, _own_changes(words, seen, event))))
    line = words("with-changes" if changed else "told-move", move=move, changes=changed)
    if event.target is not None:
        loss = words.listing(_amounts(words, event.taken_gold, event.taken_vikings))
        target = words.player(names[event.target], event.target)
        line += " " + words("target-loses", player=target, loss=loss)
        if event.answer:
            line += " " + words("target-answers", player=target, gain=payout(words, event.answer))
    return [line, words(f"last-round-{event.ending}")] if event.ending else [line]


def payout(words: Words, paid: Payout) -> str:
    return words.listing(_amounts(words, paid.gold, paid.vikings))


def move_name(words: Words, seen: View, names: Sequence[str], event: Event) -> str:
    """A move as an instruction: 'Play Attack against Sigrid'."""
    name = words(f"do-{event.deed}", **_subjects(words, seen, names, event))
    if event.target is None:
        return name
    return words("do-against", move=name, player=words.player(names[event.target], event.target))


def changes(words: Words, seen: View, event: Event) -> str:
    """What a move costs and then what it brings, not netted: '−1 Viking, +2 gold'.

    It ends with what the target would gain in answer, so that a preview hides nothing.
    """
    answer = words("change-answer", gain=payout(words, event.answer)) if event.answer else ""
    return words.listing(filter(None, (_own_changes(words, seen, event), answer)))


def _own_changes(words: Words, seen: View, event: Event) -> str:
    gold_paid = vikings_paid = 0
    if event.card:
        card = seen.cards[event.card]
        used = event.deed is ActionKind.ACTIVATE or (
            event.deed is ActionKind.PLAY and card.one_shot
        )
        gold_paid = (
            card.cost * (event.deed in (ActionKind.BUY, ActionKind.PLAY))
            - event.discount
            + card.base_gains.fee * used
        )
        vikings_paid = int(event.deed is ActionKind.PLAY or (used and card.needs_viking))
    amounts = [
        ("change-down", "gold", gold_paid),
        ("change-discount", "gold", event.discount),
        ("change-down", "vikings", vikings_paid),
        ("change-up", "gold", event.gold + gold_paid),
        ("change-up", "vikings", event.vikings + vikings_paid),
        ("change-up", "cards", event.drawn),
        ("change-up", "actions", event.actions),
        ("change-up", "free-discards", event.discards),
    ]
    parts = [words(way, amount=words(what, count=n)) for way, what, n in amounts if n]
    if event.cleared:
        parts.append(words("change-cleared", card=words.card(seen.cards[event.cleared])))
    return words.listing(parts)


def aftermath(words: Words, seen: View, event: Event) -> str:
    """The gold and Vikings that a move leaves its player with."""
    return words(
        "leaves-you",
        gold=words("gold", count=seen.current.gold + event.gold),
        vikings=words("vikings", count=seen.current.vikings + event.vikings),
    )


def warnings(words: Words, seen: View, event: Event) -> list[str]:
    last_viking = event.vikings < 0 and seen.current.vikings + event.vikings == 0
    keys = {"warn-last-viking": last_viking, "warn-ending": event.ending is not None}
    return [words(key) for key, applies in keys.items() if applies]


def nearing_end(words: Words, seen: View) -> list[str]:
    """A warning in good time, since the last player of a round can end the game at once."""
    if seen.ending:
        return [words("this-is-last-round")]
    lines = [words("deck-low", count=seen.deck_size)] if seen.deck_size <= _LOW_DECK else []
    if any(len(player.front) == MAX_FRONT - 1 for player in seen.players):
        lines.append(words("front-nearly-full"))
    return lines


def left_to_do(words: Words, seen: View) -> str:
    """The extra actions and discards that remain in a turn that has begun."""
    counts = {"actions": seen.turn.actions, "free-discards": seen.turn.extra_discards}
    left = words.listing(words(key, count=count) for key, count in counts.items() if count)
    return words("left-to-do", left=left)


def result_lines(words: Words, seen: View, names: Sequence[str]) -> list[str]:
    """The winner, every score broken down, and the tie-break if it decided."""
    result = seen.result
    assert result is not None
    shown = [words.player(name, seat) for seat, name in enumerate(names)]
    winners = result.winners
    lines = [
        words(
            "result-winner" if len(winners) == 1 else "result-shared",
            players=words.listing(shown[seat] for seat in winners),
            points=words("points", count=result.scores[winners[0]].total),
        )
    ]
    if result.tie_broken:
        lines.append(words("result-tie-break", count=len(seen.players[winners[0]].front)))
    for seat in sorted(range(len(names)), key=result.places.__getitem__):
        breakdown = score_text(words, seen, seat)
        place = result.places[seat]
        lines.append(words("result-row", place=place, player=shown[seat], score=breakdown))
    return lines


def score_text(words: Words, seen: View, seat: int) -> str:
    score = seen.score(seat)
    return words(
        "score-breakdown",
        total=words("points", count=score.total),
        front=score.front,
        hand=score.hand,
        sets=score.sets,
        vikings=score.vikings,
    )


def _subjects(words: Words, seen: View, names: Sequence[str], event: Event) -> dict[str, str]:
    subjects = {"player": words.player(names[event.seat], event.seat)}
    if event.deed not in (ActionKind.PASS, ActionKind.REST) and event.card:
        subjects["card"] = words.card(seen.cards[event.card])
    return subjects


def _amounts(words: Words, gold: int, vikings: int) -> list[str]:
    return [words(key, count=n) for key, n in (("gold", gold), ("vikings", vikings)) if n]
