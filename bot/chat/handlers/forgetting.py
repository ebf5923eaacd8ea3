"""`/nar forget`: removing what is stored about a person."""

from functools import partial

from bot.chat.call import Call
from bot.chat.controls import on_control
from bot.chat.screens import Button, Screen, Style, control
from bot.store.database import Unavailable
from bot.tables import seats
from bot.tables.refused import Refused


async def ask(call: Call) -> Screen:
    yes = Button(call.labels("button-forget"), control("forget"), Style.DANGER)
    return call.say(call.words("ask-forget"), rows=[[yes, call.button("cancel", "dismiss")]])


@on_control("forget")
async def forget(call: Call) -> Screen:
    app, user = call.app, call.person.id
    for table_id in await app.store.tables.naming(user):
        try:
            was_open = (await app.store.tables.get(table_id)).open
            await app.tables.change(table_id, partial(seats.forget, user=user), announce=was_open)
            if was_open:
                await app.presenter.show(table_id)  # the others have to hear of it
            await app.store.displays.forget(table_id, user)
        except Unavailable:
            raise
        except Refused:
            await app.store.privacy.erase_table(table_id)  # unreadable, so it cannot be rewritten
    await app.store.privacy.erase_person(user)
    return call.say(call.words("forgotten"))
