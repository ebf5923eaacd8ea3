"""The turn panel of a real table, and the questions that it can lead to."""

from collections.abc import Iterable, Sequence
from functools import partial

from bot.chat.screens import history_text, markup
from bot.chat.screens import table_controls as controls
from bot.chat.screens.blocks import Button, Layout, Style, Text, compose
from bot.chat.screens.board import ToUnix, clock_lines
from bot.chat.screens.choices import Choice
from bot.chat.screens.controls import Control
from bot.chat.screens.names import seat_names
from bot.chat.screens.panel import Panel
from bot.chat.screens.terms import seal_line
from bot.chat.screens.voting import takeback_buttons, takeback_lines
from bot.chat.screens.widgets import board_art, button
from bot.tables import takebacks
from bot.tables.model import Table
from engine.game.state import ActionKind
from engine.game.views import own_view, view
from engine.rules.actions import Action, Pass
from engine.rules.outcomes import outcome
from render.text import narration
from render.text.previews import Previews


def table_panel(
    table: Table,
    seat: int,
    language: str,
    to_unix: ToUnix,
    *,
    text_mode: bool,
    notes: Iterable[str] = (),
) -> Panel:
    words, labels = markup.for_messages(language), markup.for_labels(language)
    seen, version = view(table.running(), seat), table.log_length
    in_turn = seen.to_move == seat

    def control_for(kind: ActionKind, choice: Choice) -> Control:
        if len(choice.actions) == 1:
            return controls.MakeMove(table.id, version, choice.actions[0])
        return controls.ChooseCard(table.id, version, kind, choice.key)

    asked = seat in takebacks.waiting_for(table)
    buttons = takeback_buttons(labels, table) if asked else []
    if takebacks.obstacle(table, seat) is None:
        buttons.append(button(labels, "take-back", controls.TakeBack(table.id, version)))
    if not in_turn:
        buttons.append(button(labels, "refresh", controls.OpenPanel(table.id)))
    elif table.allows_hints:
        buttons.append(button(labels, "hint", controls.AskHint(table.id)))
    buttons.append(button(labels, "peek", controls.ShowBoard(table.id)))

    since = history_text.last_turn_of(table, seat, with_own=not (in_turn and table.has_company))
    recap = map(markup.small, history_text.recap(words, table, since))
    clock = clock_lines(words, table, to_unix) if in_turn else []
    names, pictured = seat_names(table, language), table.private and not text_mode
    sealed = [seal_line(words, table.seed)] if table.private else []  # no lobby shows it
    return Panel(
        seen=seen,
        names=names,
        language=language,
        text_mode=text_mode,
        control_for=control_for,
        end_turn=controls.MakeMove(table.id, version, Pass()),
        page_control=partial(controls.OpenPanel, table.id),
        above=[*recap],
        below=clock,
        footer=[*takeback_lines(words, table), *notes, *sealed],
        art=board_art(labels, view(table.running()), names) if pictured else None,
        buttons=buttons,
    )


def target_question(
    table: Table, language: str, ways: Sequence[Action], *, text_mode: bool, confirmed: bool
) -> Layout:
    """A button for each opponent that a card can be aimed at."""
    words, labels = markup.for_messages(language), markup.for_labels(language)
    seen, names = own_view(table.running()), seat_names(table, language)
    previews = Previews(words, seen, names, symbols=not text_mode)
    buttons = []
    for way in ways:
        target = outcome(seen, way).target
        assert target is not None
        label = labels("button-target", player=labels.player(names[target], target))
        move = controls.MakeMove(table.id, table.log_length, way, confirmed)
        buttons.append(Button(label, move, Style.GO))
    return _question(table, language, previews.target_lines(ways), buttons)


def confirmation(table: Table, language: str, action: Action, *, text_mode: bool) -> Layout:
    words, labels = markup.for_messages(language), markup.for_labels(language)
    seen, names = own_view(table.running()), seat_names(table, language)
    event = outcome(seen, action)
    lines = [
        f"**{narration.move_name(words, seen, names, event)}**",
        *Previews(words, seen, names, symbols=not text_mode).changes(action),
        narration.aftermath(words, seen, event),
        *narration.warnings(words, seen, event),
    ]
    move = controls.MakeMove(table.id, table.log_length, action, confirmed=True)
    return _question(table, language, lines, [button(labels, "confirm", move, Style.GO)])


def _question(table: Table, language: str, lines: list[str], answers: list[Button]) -> Layout:
    cancel = button(markup.for_labels(language), "cancel", controls.OpenPanel(table.id))
    text = Text(compose(markup.for_messages(language), lines))
    return Layout([text, [*answers, cancel]], highlighted=True)
