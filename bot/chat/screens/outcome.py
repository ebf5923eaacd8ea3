"""How a game came out: who won, who forfeited and why, and what became of the ratings."""

from collections.abc import Sequence

from bot.chat.screens import markup
from bot.chat.screens.blocks import Button, Style
from bot.chat.screens.names import person_name, seat_names
from bot.chat.screens.table_controls import AskReview, Rematch, ShowHistory, ShowReplay
from bot.chat.screens.widgets import button
from bot.store.records import RatingChange
from bot.tables import results
from bot.tables.model import Status, Table
from engine.game.views import view
from render.text.results import result_lines
from render.text.words import Words


def outcome_lines(words: Words, table: Table, changes: Sequence[RatingChange] = ()) -> list[str]:
    assert table.game is not None
    names, forfeits = seat_names(table, words.language), results.forfeits(table)
    lines = []
    if table.status is Status.FINISHED:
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
    if table.status is Status.FINISHED:
        buttons.append(button(labels, "replay", ShowReplay(table.id)))
        buttons.append(button(labels, "review", AskReview(table.id)))
    return [*buttons, button(labels, "history", ShowHistory(table.id))]


def _forfeit_line(words: Words, table: Table, index: int) -> str:
    seat = table.seats[index]
    name = seat.first_name if len(seat.holders) > 1 else seat.name
    left = len(seat.holders) > 1 or seat.user is None
    player = person_name(words, table, seat.holders[0], name)
    line = words("forfeit-left" if left else "forfeit-away", player=player)
    early = words("forfeit-early", rounds=results.FIRST_ROUNDS)
    return f"{line} {early}" if table.rated and results.left_early(seat) else line


def _rating_line(words: Words, table: Table, change: RatingChange) -> str:
    difference = change.after - change.before
    line = words(
        "rating-up" if difference >= 0 else "rating-down",
        player=person_name(words, table, change.user, change.name),
        rating=words.number(change.after),
        change=abs(difference),
    )
    reduced = change.meetings and difference >= 0
    return f"{line}\n{markup.small(words('rating-reduced'))}" if reduced else line
