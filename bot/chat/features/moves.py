"""Making a move, on the turn panel or by typing a command."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from msgspec.structs import replace

from bot.chat.interactions import options
from bot.chat.interactions.autocomplete import Suggester
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import RefusedInWords
from bot.chat.interactions.routing import handles
from bot.chat.screens import choices, history_text, markup
from bot.chat.screens.blocks import Layout, Reply, Style, Text, compose
from bot.chat.screens.outcome import outcome_buttons, outcome_lines
from bot.chat.screens.table_controls import ChooseCard, Dismiss, MakeMove, OpenPanel
from bot.chat.screens.table_panel import confirmation, target_question
from bot.chat.screens.widgets import board_art
from bot.tables import turns
from bot.tables.model import Occasion, Status
from engine.game.legality import IllegalAction, candidates, refusal
from engine.game.state import ActionKind, kind_of
from engine.game.views import View, view
from engine.rules.actions import Action, Pass
from engine.rules.outcomes import outcome
from engine.text.spelling import fold
from render.text import matching, narration, refusals

Ending = Callable[[Context], Awaitable[Layout]]
E = TypeVar("E", bound=Ending)

_endings: dict[Occasion, Ending] = {}


def ends(occasion: Occasion) -> Callable[[E], E]:
    """Have a feature say what becomes of the panel when one of its own tables ends."""

    def register(ending: E) -> E:
        _endings[occasion] = ending
        return ending

    return register


def _cards_to(kind: ActionKind) -> Suggester:
    """Exactly what is legal now."""

    async def suggest(context: Context, text: str) -> dict[str, str]:
        seen, labels = context.own_turn(), context.labels
        legal = choices.legal(seen, kind)
        wanted = matching.containing(labels, options.search_term(text), (c.card for c in legal))
        return {
            options.value_for(context.table, c.key): choices.description(labels, seen, kind, c)
            for c in legal
            if c.card in wanted or (kind is ActionKind.BUY and fold(text) == str(int(c.key) + 1))
        }

    return suggest


def _targets_to(kind: ActionKind) -> Suggester:
    async def suggest(context: Context, text: str) -> dict[str, str]:
        seen, names = context.own_turn(), context.names
        legal = choices.legal(seen, kind)
        if card := context.interaction.namespace.card:
            key = options.read_card(context, seen, kind, card)
            legal = [choice for choice in legal if choice.key == key]
        targets = {choices.target_of(action) for choice in legal for action in choice.actions}
        return {
            options.value_for(context.table, seat): choices.target_title(
                context.labels, seen, names, seat
            )
            for seat, name in enumerate(names)
            if seat in targets and fold(text) in fold(f"{seat + 1}{name}")
        }

    return suggest


def _aimed(kind: ActionKind) -> dict[str, Suggester]:
    return {"card": _cards_to(kind), "target": _targets_to(kind)}


@nar.command("buy", suggest={"card": _cards_to(ActionKind.BUY)})
async def buy(context: Context, card: str) -> Reply:
    return await _typed(context, ActionKind.BUY, card)


@nar.command("play", suggest=_aimed(ActionKind.PLAY))
async def play(context: Context, card: str, target: str | None = None) -> Reply:
    return await _typed(context, ActionKind.PLAY, card, target)


@nar.command("discard", suggest={"card": _cards_to(ActionKind.DISCARD)})
async def discard(context: Context, card: str) -> Reply:
    return await _typed(context, ActionKind.DISCARD, card)


@nar.command("activate", suggest=_aimed(ActionKind.ACTIVATE))
async def activate(context: Context, card: str, target: str | None = None) -> Reply:
    return await _typed(context, ActionKind.ACTIVATE, card, target)


@nar.command("pass")
async def end_turn(context: Context) -> Reply:
    return await _make(context, context.own_turn(), Pass())


@handles(OpenPanel)
async def open_panel(context: Context, control: OpenPanel) -> Reply:
    return await where_it_stands(context, control.page)


@handles(ChooseCard)
async def choose_card(context: Context, control: ChooseCard) -> Reply:
    seen = context.own_turn(control.version)
    return await _choose(context, seen, control.kind, control.key, confirmed=False)


@handles(MakeMove)
async def make_move(context: Context, control: MakeMove) -> Reply:
    seen = context.own_turn(control.version)
    return await _confirm_or_make(context, seen, control.action, confirmed=control.confirmed)


@handles(Dismiss)
async def dismiss(context: Context) -> Reply:
    return context.receipt("cancelled")


async def where_it_stands(context: Context, page: int = 0) -> Layout:
    """The caller's panel, with the computers' answers if nobody else is playing, or the result."""
    table = context.table
    if table.status is not Status.FINISHED:
        table.running()
        seat = table.own_seat(context.person)
        turns.require_presence(table, seat)
        if not table.has_company:
            table = context.loaded = await context.app.computers.answer(table)
    if table.open:
        return context.panel(page=page)
    if ending := _endings.get(table.occasion):
        return await ending(context)
    assert table.game is not None
    words, since = context.words, history_text.last_turn_of(table, 0, with_own=True)
    recap = map(markup.small, history_text.recap(words, table, since))
    text = Text(compose(words, recap, outcome_lines(words, table)))
    pictured = table.private and not context.personal.text_mode
    art = [board_art(context.labels, view(table.game), context.names)] if pictured else []
    return Layout([text, *art, outcome_buttons(context.labels, table)])


async def _typed(context: Context, kind: ActionKind, card: str, target: str | None = None) -> Reply:
    seen = context.own_turn()
    key = options.read_card(context, seen, kind, card)
    if target is None:
        return await _choose(context, seen, kind, key, confirmed=True)
    action = choices.action_for(kind, key, options.read_target(context, target))
    return await _make(context, seen, action)


async def _choose(
    context: Context, seen: View, kind: ActionKind, key: str, *, confirmed: bool
) -> Reply:
    ways = _legal_ways(context, seen, kind, key)
    if len(ways) == 1:
        return await _confirm_or_make(context, seen, ways[0], confirmed=confirmed)
    table, text_mode = context.table, context.personal.text_mode
    return target_question(table, context.language, ways, text_mode=text_mode, confirmed=confirmed)


def _legal_ways(context: Context, seen: View, kind: ActionKind, key: str) -> list[Action]:
    """The legal actions for one card, which differ only in their target."""
    ways = [a for a in candidates(seen) if kind_of(a) is kind and choices.key_of(a) == key]
    verdicts = {way: refusal(seen, way) for way in ways or [choices.action_for(kind, key)]}
    if legal := [way for way, refused in verdicts.items() if refused is None]:
        return legal
    reasons = [refused for refused in dict.fromkeys(verdicts.values()) if refused]
    if len(reasons) == 1:
        raise IllegalAction(reasons[0])
    raise RefusedInWords(
        *(refusals.refusal_text(context.words, seen, context.names, r) for r in reasons)
    )


async def _confirm_or_make(
    context: Context, seen: View, action: Action, *, confirmed: bool
) -> Reply:
    if refused := refusal(seen, action):
        raise IllegalAction(refused)
    skip = context.personal.skip_confirm
    if confirmed or (outcome(seen, action).ending is None if skip is None else skip):
        return await _make(context, seen, action)
    text_mode = context.personal.text_mode
    return confirmation(context.table, context.language, action, text_mode=text_mode)


async def _make(context: Context, seen: View, action: Action) -> Reply:
    table = await context.act(turns.move, action, context.table.log_length)
    if context.interaction.message or table.private:
        return await where_it_stands(context)
    assert table.game is not None
    after, words = view(table.game, seen.seat), context.words
    told = narration.event_lines(words, after, context.names, after.history[len(seen.history)])
    if table.open and after.turn.begun and not context.at_the_table:
        panel = context.button("my-turn", OpenPanel(table.id), Style.MAIN)
        return context.say(told, narration.left_to_do(words, after), rows=[[panel]])
    return replace(context.say(told), receipt=True)
