"""The live board's message, from the first turn to the final score."""

from collections.abc import Sequence
from functools import partial

from bot.chat.screens import clock_text, history_text, markup, widgets
from bot.chat.screens import table_controls as controls
from bot.chat.screens.blocks import MOST_ROWS, Row, Screen, Style, compose
from bot.chat.screens.clock_text import ToUnix
from bot.chat.screens.names import seat_names
from bot.chat.screens.outcome import claim_buttons, outcome_buttons, outcome_lines
from bot.chat.screens.voting import takeback_buttons, takeback_lines, vote_buttons, vote_line
from bot.store.records import RatingChange
from bot.tables import log, results
from bot.tables.model import Table
from engine.game.views import View
from render.text import narration
from render.text.words import Words


def table_screen(table: Table, to_unix: ToUnix, changes: Sequence[RatingChange] = ()) -> Screen:
    assert table.game is not None
    words, labels = markup.for_messages(table.language), markup.for_labels(table.language)
    seen, names = table.public_view(), seat_names(table, table.language)
    # Alone, no other board would ever tell a person's own move.
    since = history_text.last_turn_of(table, seen.to_move, with_own=not table.has_company)
    recap = history_text.recap(words, table, since, history_text.news(table, since))
    first = log.place_from(table.log, since, table.move_number)
    forfeits, overruled = results.forfeits(table), table.ruling is not None
    art = widgets.board_art(labels, seen, names, first, forfeits, overruled=overruled)
    if not table.open:
        revealed = markup.small(words("seed-revealed", seed=f"`{table.seed}`"))
        seed = revealed if table.replayable else None
        text = compose(words, recap, outcome_lines(words, table, changes), seed)
        return Screen(text, [outcome_buttons(labels, table)], art)
    notices = history_text.for_attention(table)
    addressed = [history_text.notice_line(words, table, notice, mention=True) for notice in notices]
    text = compose(words, recap, addressed, _status_lines(words, table, seen, to_unix))
    # An edit pings nobody, but without these it would take the mark off their mentions.
    mentioned = filter(None, [*(n.user for n in notices), table.seats[seen.to_move].user])
    return Screen(text, _controls(labels, table), art, pings=list(dict.fromkeys(mentioned)))


def _status_lines(words: Words, table: Table, seen: View, to_unix: ToUnix) -> list[str]:
    seat = table.seats[seen.to_move]
    if seat.present and seat.user:
        turn = words("your-turn", player=markup.mention(seat.user))
    else:
        turn = words("waiting-for-anyone")
    if seen.turn.begun:
        turn += " " + narration.left_to_do(words, seen)
    return [
        turn,
        *narration.nearing_end(words, seen),
        *clock_text.board_lines(words, table, to_unix),
        *takeback_lines(words, table),
        *(vote_line(words, table, vote) for vote in table.votes),
    ]


def _controls(labels: Words, table: Table) -> list[Row]:
    button = partial(widgets.button, labels)
    playing = [
        button("my-turn", controls.OpenPanel(table.id), Style.MAIN),
        button("take-back", controls.TakeBack(table.id, table.log_length)),
        button("history", controls.ShowHistory(table.id)),
    ]
    away = (seat for seat in table.seats if seat.holders and not seat.present)
    if any(seat.user or not table.in_tournament for seat in away):
        playing.append(button("take-seat", controls.Join(table.id), Style.GO))
    playing += claim_buttons(labels, table, results.last_standing(table))
    looking = [
        button("hand", controls.ShowHand(table.id)),
        button("cards", controls.ShowCards(table.id)),
        button("rules", controls.ShowRules(table.id)),
        button("more", controls.ShowMenu(table.id)),
    ]
    asked = [
        takeback_buttons(labels, table),
        *(vote_buttons(labels, table, v) for v in table.votes),
    ]
    rows: list[Row] = [playing, looking, *filter(None, asked)]
    return rows[:MOST_ROWS]  # More has every vote
