"""Taking a move back, and allowing or refusing that."""

from collections.abc import Callable

from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens.blocks import Reply
from bot.chat.screens.table_controls import AnswerTakeback, TakeBack
from bot.tables import takebacks
from bot.tables.model import Table


@handles(TakeBack)
async def take_back(context: Context, control: TakeBack) -> Reply:
    before = context.table.move_number
    await _act(context, lambda table: takebacks.take_back(table, context.person, control.version))
    undone = context.table.move_number < before
    return context.panel([context.words("your-move-taken-back")] if undone else [])


@handles(AnswerTakeback)
async def answer(context: Context, control: AnswerTakeback) -> Reply:
    person, version, allow = context.person, control.version, control.allow
    await _act(context, lambda table: takebacks.answer(table, person, version, allow=allow))
    return context.panel() if context.from_panel else context.receipt("voted")


async def _act(context: Context, step: Callable[[Table], Table]) -> None:
    """As `Context.act`, but off the loop: alone with computers, undoing can replay a whole game."""
    context.loaded = await context.app.tables.change(
        context.table.id, lambda table: step(table).heard_from(context.person.id), long=True
    )
