"""`/nar games`: a person's own tables, and the server's that they could join or watch."""

from functools import partial

from bot.chat import permissions
from bot.chat.features.daily import OpenDaily
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.screens import markup
from bot.chat.screens.blocks import MOST_BUTTONS_IN_A_ROW, Reply, Style
from bot.chat.screens.names import own_names, seat_names
from bot.chat.screens.table_controls import OpenPanel
from bot.chat.screens.terms import pace_text, where
from bot.tables import seats
from bot.tables.model import Occasion, Status, Table
from engine.rules.limits import MAX_PLAYERS

_MOST_OF_A_KIND = 5
_MOST_LOOKED_AT = 40  # of each kind, so that a busy server's list costs no more than a quiet one's


@nar.command("games")
async def games(context: Context) -> Reply:
    words, own_ids = context.words, await context.app.store.tables.seating(context.person.id)
    own = await context.app.store.tables.readable(own_ids)
    lines = [f"- {where(words, table)} {_state(context, table)}" for table in own]
    resuming = [
        context.button("go-on", OpenPanel(table.id), Style.MAIN)
        for table in own
        if table.private and table.occasion is Occasion.ORDINARY
    ]
    buttons = [context.button("daily", OpenDaily()), *resuming][:MOST_BUTTONS_IN_A_ROW]
    heading = words("games-heading" if lines else "games-none")
    return context.say(heading, lines, await _others(context, set(own_ids)), rows=[buttons])


async def _others(context: Context, own: set[str]) -> list[str]:
    if context.guild is None:
        return []
    kinds: dict[str, list[str]] = {"lobbies": [], "volunteers": [], "watch": []}
    store = context.app.store.tables
    for listed in await store.listed(context.guild):
        if listed.id not in own and permissions.can_see(context.interaction, listed.channel):
            kind = "lobbies" if listed.lobby else "volunteers" if listed.vacancy else "watch"
            kinds[kind].append(listed.id)
    found = {kind: await store.readable(ids[:_MOST_LOOKED_AT]) for kind, ids in kinds.items()}
    has_room = partial(seats.can_sit, person=context.person)
    found["watch"] += [table for table in found["volunteers"] if not has_room(table)]
    lines = []
    for kind, tables in found.items():
        if open_ones := [t for t in tables if kind == "watch" or has_room(t)]:
            lines.append(context.words(f"games-{kind}"))
            lines += [_listing(context, table) for table in open_ones[:_MOST_OF_A_KIND]]
            if (more := len(open_ones[_MOST_OF_A_KIND:]) + len(kinds[kind][_MOST_LOOKED_AT:])) > 0:
                lines.append(markup.small(context.words("games-more", count=more)))
    return lines


def _listing(context: Context, table: Table) -> str:
    words, names = context.words, own_names(table, context.language)
    players = words.listing(words.player(name, seat) for seat, name in enumerate(names))
    if table.game:
        state = words("replay-round", round=table.game.round)
    elif table.challenged:
        state = words("games-challenge")
    else:
        state = words("games-free-seats", count=MAX_PLAYERS - len(table.seats))
    terms = pace_text(words, table), words("rated") if table.rated else ""
    return f"- {where(words, table)} {words.parts(players, state, *terms)}"


def _state(context: Context, table: Table) -> str:
    words = context.words
    if table.status is not Status.PLAYING:
        return words("games-lobby")
    game = table.running()
    if table.seats[game.to_move].user == context.person.id:
        return words("games-your-turn", round=game.round)
    name = seat_names(table, context.language)[game.to_move]
    return words("games-turn", round=game.round, player=words.player(name, game.to_move))
