"""How a game came out: who won, who forfeited and why, and what became of the ratings."""

from collections.abc import Sequence

from bot.chat.screens import markup
from bot.chat.screens.blocks import Button, Style
from bot.chat.screens.names import person_name, seat_names
from bot.chat.screens.table_controls import AskReview, ClaimWin, Rematch, ShowHistory, ShowReplay
from bot.chat.screens.widgets import button
from bot.store.records import RatingChange
from bot.tables import results
from bot.tables.model import Status, Table
from engine.game.views import view
from render.text.results import result_lines, score_rows
from render.text.words import Words

_WAYS_OUT = {  # by a notice's kind and detail
    ("left", ""): "left",
    ("left", "removed"): "removed",
    ("released", ""): "released",
    ("player-blocked", ""): "blocked",
}


def outcome_lines(words: Words, table: Table, changes: Sequence[RatingChange] = ()) -> list[str]:
    assert table.game is not None
    names, forfeits = seat_names(table, words.language), results.forfeits(table)
    lines = []
    if table.ruling:
        lines = _ruling_lines(words, table)
    elif table.status is Status.FINISHED:
        lines = result_lines(words, view(table.game), names, forfeits)
    elif won := [seat for seat, place in enumerate(results.places(table)) if place == 1]:
        winners = words.listing(words.player(names[seat], seat) for seat in won)
        lines = [words("result-by-forfeit", players=winners)]
    lines += [_forfeit_line(words, table, seat) for seat in forfeits]
    lines += [_rating_line(words, table, change) for change in changes]
    return [*lines, words("after-tournament-game")] if table.in_tournament else lines


def outcome_buttons(labels: Words, table: Table) -> list[Button]:
    rematch = button(labels, "rematch", Rematch(table.id), Style.GO)
    buttons = [] if table.in_tournament else [rematch]
    if table.replayable:
        buttons.append(button(labels, "replay", ShowReplay(table.id)))
        buttons.append(button(labels, "review", AskReview(table.id)))
    return [*buttons, button(labels, "history", ShowHistory(table.id))]


def claim_buttons(labels: Words, table: Table, seat: int | None) -> list[Button]:
    """The button that claims the win, if this seat may."""
    may = seat is not None and seat == results.last_standing(table)
    return [button(labels, "claim", ClaimWin(table.id), Style.GO)] if may else []


def _ruling_lines(words: Words, table: Table) -> list[str]:
    if table.awarded_to is None:
        return [words("result-void")]
    winner = results.credited(table, table.awarded_to)
    assert table.game is not None and winner is not None
    lines = [words("result-awarded", player=person_name(words, table, winner.id, winner.name))]
    if table.status is Status.FINISHED:
        places = [place for place in results.places(table) if place]
        lines += score_rows(words, view(table.game), seat_names(table, words.language), places)
    return lines


def _forfeit_line(words: Words, table: Table, index: int) -> str:
    seat = table.seats[index]
    if seat.conceded:
        how, user, name = seat.conceded.value, seat.holders[-1], seat.name
    else:
        user, name = seat.holders[0], seat.first_name if len(seat.holders) > 1 else seat.name
        how = "away" if seat.holders == (seat.user,) else _how_they_went(table, user)
    line = words(f"forfeit-{how}", player=person_name(words, table, user, name))
    early = words("forfeit-early", rounds=results.FIRST_ROUNDS)
    return f"{line} {early}" if table.rated and results.left_early(seat) else line


def _how_they_went(table: Table, user: int) -> str:
    """Nobody is said to have left a seat that was taken from them."""
    about_them = ((n.kind, n.detail) for n in table.notices if n.user == user)
    return next((_WAYS_OUT[notice] for notice in about_them if notice in _WAYS_OUT), "left")


def _rating_line(words: Words, table: Table, change: RatingChange) -> str:
    difference = change.after - change.before
    line = words(
        "rating-up" if difference >= 0 else "rating-down",
        player=person_name(words, table, change.user, change.name),
        rating=words.number(change.current if table.ruling else change.after),
        change=abs(difference),
    )
    reduced = change.meetings and difference >= 0
    return f"{line}\n{markup.small(words('rating-reduced'))}" if reduced else line
