"""Making a move: the turn panel's controls, and the steps that typed moves share with them."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import RefusedInWords
from bot.chat.interactions.routing import handles
from bot.chat.screens import choices, history_text, markup
from bot.chat.screens.blocks import Layout, Reply, Style, Text, compose
from bot.chat.screens.outcome import outcome_buttons, outcome_lines
from bot.chat.screens.panel_news import news_at_length
from bot.chat.screens.table_controls import ChooseCard, ChooseDiscard, Dismiss, MakeMove, OpenPanel
from bot.chat.screens.table_panel import confirmation, target_question
from bot.chat.screens.widgets import board_art
from bot.tables import turns
from bot.tables.model import Occasion
from engine.game.moves import IllegalAction, candidates, outcome, refusal
from engine.game.views import View, view
from engine.rules.actions import Action, ActionKind, kind_of
from render.text import narration, refusals

ClosingPanel = Callable[[Context], Awaitable[Layout]]
E = TypeVar("E", bound=ClosingPanel)

_closing_panels: dict[Occasion, ClosingPanel] = {}


def ends(occasion: Occasion) -> Callable[[E], E]:
    """Have a feature say what becomes of the panel when one of its own tables ends."""

    def register(panel: E) -> E:
        _closing_panels[occasion] = panel
        return panel

    return register


@handles(OpenPanel)
async def open_panel(context: Context, control: OpenPanel) -> Reply:
    return await where_it_stands(context, control.page)


@handles(ChooseCard)
async def choose_card(context: Context, control: ChooseCard) -> Reply:
    seen = context.own_turn(control.version)
    return await use_card(context, seen, control.kind, control.key, confirmed=False)


@handles(ChooseDiscard)
async def choose_discard(context: Context, control: ChooseDiscard) -> Reply:
    context.own_turn(control.version)
    pages = partial(ChooseDiscard, control.table, control.version)
    return context.turn_panel().discard_question(control.page, pages)


@handles(MakeMove)
async def make_move(context: Context, control: MakeMove) -> Reply:
    seen = context.own_turn(control.version)
    return await confirm_or_make(context, seen, control.action, confirmed=control.confirmed)


@handles(Dismiss)
async def dismiss(context: Context) -> Reply:
    return context.receipt("cancelled")


async def where_it_stands(context: Context, page: int = 0) -> Layout:
    """The caller's panel, with the computers' answers if nobody else is playing, or the result."""
    table = context.table
    if not table.replayable:
        table.require_running()
        turns.require_presence(table, table.own_seat(context.person))
        if not table.has_company:
            table = context.loaded = await context.app.computers.answer(table)
    if table.open:
        return context.panel(page=page)
    if ending := _closing_panels.get(table.occasion):
        return await ending(context)
    assert table.game is not None
    words, seat = context.words, table.seat_of(context.person.id)
    since = history_text.last_turn_of(table, 0, with_own=True)
    recap = map(markup.small, history_text.recap(words, table, since, seat=seat))
    text = Text(compose(words, recap, outcome_lines(words, table)))
    pictured = table.private and not context.personal.text_mode
    art = [board_art(context.labels, table.public_view(), context.names)] if pictured else []
    return Layout([*art, text, outcome_buttons(context.labels, table)])


async def use_card(
    context: Context, seen: View, kind: ActionKind, key: str, *, confirmed: bool
) -> Reply:
    """Make the move with that card, or ask for its target if it could have several."""
    ways = legal_ways(context, seen, kind, key)
    if len(ways) == 1:
        return await confirm_or_make(context, seen, ways[0], confirmed=confirmed)
    panel = context.turn_panel(daily_deal_question(context))
    return target_question(context.table, panel, ways, confirmed=confirmed)


def legal_ways(context: Context, seen: View, kind: ActionKind, key: str) -> list[Action]:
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


async def confirm_or_make(
    context: Context, seen: View, action: Action, *, confirmed: bool
) -> Reply:
    if refused := refusal(seen, action):
        raise IllegalAction(refused)
    skip, doubts = context.personal.skip_confirm, daily_deal_question(context)
    sure = confirmed or (outcome(seen, action).ending is None if skip is None else skip)
    if doubts or not sure:
        return confirmation(context.table, context.turn_panel(doubts), action)
    return await make(context, seen, action)


async def make(context: Context, seen: View, *actions: Action) -> Reply:
    """Store the legal moves as one change, and answer with the panel or else in words."""
    table = await context.act(turns.moves, actions, context.table.log_length)
    if context.interaction.message or table.private or (table.open and table.running().turn.asking):
        return await where_it_stands(context)
    context.loaded = await context.app.computers.answer(table)
    return _typed_reply(context, seen)


def daily_deal_question(context: Context) -> list[str]:
    """A question, where a move that was typed beside another table could not be taken back."""
    risky = context.passed_over and context.table.occasion is Occasion.DAILY_DEAL
    return [context.words("ask-daily-move")] if risky else []


def _typed_reply(context: Context, before: View) -> Reply:
    """The move, the computers' answers, and whose turn it is now."""
    table, words, names = context.table, context.words, context.names
    assert table.game is not None
    seen = view(table.game, before.seat)
    told = news_at_length(words, seen, names, len(before.history))
    if not table.open:
        return context.say(told, outcome_lines(words, table))
    if seen.to_move != seen.seat:
        mover = words.player(names[seen.to_move], seen.to_move)
        return context.say(told, words("typed-others-turn", player=mover))
    turn = [words("typed-still-your-turn"), narration.left_to_do(words, seen)]
    panel = context.button("my-turn", OpenPanel(table.id), Style.MAIN)
    status = " ".join(turn) if seen.turn.begun else words("typed-your-turn-again")
    return context.say(told, status, rows=[[panel]])
