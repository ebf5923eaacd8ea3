"""The turn panel of a real table, and the questions that it can lead to."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

from bot.chat.screens import choices, history_text, markup
from bot.chat.screens import table_controls as controls
from bot.chat.screens.blocks import Button, Layout, Style
from bot.chat.screens.clock_text import ToUnix, panel_aside, times_left
from bot.chat.screens.controls import Control
from bot.chat.screens.names import seat_names, short_names
from bot.chat.screens.outcome import claim_buttons
from bot.chat.screens.panel import Panel
from bot.chat.screens.panel_news import news, news_at_length
from bot.chat.screens.terms import seal_line
from bot.chat.screens.voting import takeback_buttons, takeback_lines
from bot.chat.screens.widgets import button
from bot.tables import log, takebacks
from bot.tables.model import Table
from engine.game.moves import outcome
from engine.game.views import View, view
from engine.rules.actions import Action, kind_of
from render.text import narration
from render.text.previews import Previews


def table_panel(
    table: Table,
    seat: int,
    language: str,
    to_unix: ToUnix,
    *,
    text_mode: bool,
    under_the_board: bool = False,
    notes: Sequence[str] = (),
    answers: Sequence[Button] = (),
) -> Panel:
    """A seat's panel, with `notes` right above its buttons and `answers` first among them."""
    words, labels = markup.for_messages(language), markup.for_labels(language)
    seen, version = view(table.running(), seat), table.log_length
    in_turn, names = seen.to_move == seat, seat_names(table, language)

    def control_for(ways: Sequence[Action]) -> Control:
        if len(ways) == 1:
            return controls.MakeMove(table.id, version, ways[0])
        return controls.ChooseCard(table.id, version, kind_of(ways[0]), choices.key_of(ways[0]))

    buttons = []
    if takebacks.obstacle(table, seat) is None:
        buttons.append(button(labels, "take-back", controls.TakeBack(table.id, version)))
    if not in_turn:
        buttons.append(button(labels, "refresh", controls.OpenPanel(table.id)))
    elif table.allows_hints:
        buttons.append(button(labels, "hint", controls.AskHint(table.id)))
    buttons.append(button(labels, "cards", controls.ShowCards(table.id)))
    if not under_the_board:  # which has it too
        buttons.append(button(labels, "more", controls.ShowMenu(table.id)))

    since = history_text.last_turn_of(table, seat, with_own=not (in_turn and table.has_company))
    place = log.place_from(table.log, since, table.move_number)
    if in_turn and seen.turn.begun:  # what came before this turn has been read
        place = _start_of_turn(seen)
    outcomes = [history_text.notice_line(words, table, n) for n in takebacks.news(table, seat)]
    # No lobby shows a private table's commitment, and it is only worth having before a move.
    sealed = table.private and not seen.players[seat].turns and not seen.turn.begun
    asked = seat in takebacks.waiting_for(table)
    return Panel(
        seen=seen,
        names=names,
        language=language,
        text_mode=text_mode,
        since=place,
        control_for=control_for,
        page_control=partial(controls.OpenPanel, table.id),
        discards_control=controls.ChooseDiscard(table.id, version),
        news=news_at_length(words, seen, names, place)
        if text_mode
        else news(words, seen, short_names(table, language), place),
        aside=panel_aside(words, table, to_unix, seat),
        nearing=narration.nearing_end(words, seen),
        notes=[
            *([seal_line(words, table.seed)] if sealed else []),
            *(times_left(words, table) if text_mode and table.round_length else []),
            *outcomes,
            *takeback_lines(words, table),
            *notes,
        ],
        answers=[
            *answers,
            *(takeback_buttons(labels, table) if asked else []),
            *claim_buttons(labels, table, seat),
        ],
        buttons=buttons,
    )


def target_question(
    table: Table, panel: Panel, ways: Sequence[Action], *, confirmed: bool
) -> Layout:
    """A button for each opponent that a card can be aimed at."""
    labels, buttons = markup.for_labels(panel.language), []
    for way in ways:
        target = choices.target_of(way)
        assert target is not None
        label = labels("button-target", player=labels.player(panel.names[target], target))
        move = controls.MakeMove(table.id, table.log_length, way, confirmed)
        buttons.append(Button(label, move, Style.GO))
    return panel.question(_previews(panel).target_lines(ways), buttons)


def confirmation(table: Table, panel: Panel, action: Action) -> Layout:
    words, labels = markup.for_messages(panel.language), markup.for_labels(panel.language)
    seen, event = panel.seen, outcome(panel.seen, action)
    lines = [
        f"**{narration.move_name(words, seen, panel.names, event)}**",
        *_previews(panel).changes(action),
        narration.aftermath(words, seen, event),
        *narration.warnings(words, seen, event),
    ]
    move = controls.MakeMove(table.id, table.log_length, action, confirmed=True)
    return panel.question(lines, [button(labels, "confirm", move, Style.GO)])


def _start_of_turn(seen: View) -> int:
    """The place in the history of the first move of a turn that has begun."""
    own = takewhile(lambda e: (e.round, e.seat) == (seen.round, seen.seat), reversed(seen.history))
    return len(seen.history) - len(list(own))


def _previews(panel: Panel) -> Previews:
    words = markup.for_messages(panel.language)
    return Previews(words, panel.seen, panel.names, symbols=not panel.text_mode)
