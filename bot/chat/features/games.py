"""`/nar games`: a person's tables."""

from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.screens.blocks import MOST_BUTTONS_IN_A_ROW, Reply, Style
from bot.chat.screens.names import seat_names
from bot.chat.screens.table_controls import OpenPanel
from bot.chat.screens.terms import where
from bot.tables.model import Status, Table


@nar.command("games")
async def games(context: Context) -> Reply:
    store, words = context.app.store.tables, context.words
    tables = [await store.get(table_id) for table_id in await store.seating(context.person.id)]
    lines = [f"- {where(words, table)} {_state(context, table)}" for table in tables]
    resuming = [context.button("go-on", OpenPanel(t.id), Style.MAIN) for t in tables if t.private]
    heading = words("games-heading" if lines else "games-none")
    return context.say(heading, lines, rows=[resuming[:MOST_BUTTONS_IN_A_ROW]])


def _state(context: Context, table: Table) -> str:
    words = context.words
    if table.status is not Status.PLAYING:
        return words("games-lobby")
    game = table.running()
    if table.seats[game.to_move].user == context.person.id:
        return words("games-your-turn", round=game.round)
    name = seat_names(table, context.language)[game.to_move]
    return words("games-turn", round=game.round, player=words.player(name, game.to_move))
