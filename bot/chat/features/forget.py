"""`/nar forget`: removing what is stored about a person."""

from functools import partial

from bot.chat.app import App, erasers
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens.blocks import Reply, Style
from bot.chat.screens.controls import Control
from bot.tables import seats
from bot.tables.refused import Refused


class Forget(Control, verb="forget"): ...


@nar.command("forget")
async def ask(context: Context) -> Reply:
    yes = context.button("forget", Forget(), Style.DANGER)
    return context.ask([context.words("ask-forget")], yes)


@handles(Forget)
async def forget(context: Context) -> Reply:
    app, user = context.app, context.person.id
    await app.store.privacy.erase_ratings(user, app.uptime.unix_time())
    for erase in erasers:
        await erase(app, user)
    for table_id in await app.store.tables.naming(user):
        try:
            await _forget_at(app, table_id, user)
        except Refused as refusal:
            if refusal.key != "table-damaged":
                raise
            await app.store.privacy.erase_table(table_id)  # it cannot be rewritten without them
    await app.store.privacy.erase_person(user, app.uptime.unix_time())
    context.loaded = None
    return context.say(context.words("forgotten"))


async def _forget_at(app: App, table_id: str, user: int) -> None:
    table = await app.store.tables.get(table_id)
    await app.tables.change(table_id, partial(seats.forget, user=user), tell_listeners=table.open)
    if table.open:  # their hand is withdrawn while it is still known where it is
        await app.computers.tasks.request(table_id)
        await app.presenter.show(table_id)
    if table.guild is None or table.private:  # nobody else has a part in it
        await app.store.privacy.erase_table(table_id)
    else:
        await app.store.displays.forget(table_id, user)
