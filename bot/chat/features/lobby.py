"""Sitting down at a table, seating computers, cutting the deck and starting."""

from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles, opens_form
from bot.chat.screens import markup
from bot.chat.screens import table_controls as controls
from bot.chat.screens.blocks import Form, Reply
from bot.chat.screens.controls import TableControl
from bot.tables import lobby, results, seats
from engine.players import Level
from render.text.plaintext import tidy

LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)


class AddComputer(TableControl, verb="computer"):
    level: Level


class CutDeck(TableControl, verb="cut"): ...


@nar.command("join")
@handles(controls.Join)
async def join(context: Context) -> Reply:
    return await take_seat(context)


@handles(controls.JoinLobby)
async def join_lobby(context: Context, control: controls.JoinLobby) -> Reply:
    return await take_seat(context, shown_as_rated=control.rated)


async def take_seat(context: Context, *, shown_as_rated: bool | None = None) -> Reply:
    if context.table.seat_of(context.person.id) is None:
        await context.app.tables.require_room(context.person)
    table = await context.act(seats.sit, shown_as_rated)
    if table.own_seat(context.person) in results.forfeits(table):
        return context.say(context.words("joined"), context.words("joined-a-forfeit"))
    return context.receipt("joined")


@handles(controls.OfferComputers)
async def offer_computers(context: Context) -> Reply:
    table = context.table
    lobby.add_computer(table, context.person, Level.NORMAL)  # a trial, to refuse before asking
    warning = context.words("ask-level-rated") if table.rated else None
    levels = [context.button(f"level-{level}", AddComputer(table.id, level)) for level in LEVELS]
    return context.say(context.words("ask-level"), warning, rows=[levels])


@handles(AddComputer)
async def add_computer(context: Context, control: AddComputer) -> Reply:
    await context.act(lobby.add_computer, control.level)
    return context.receipt("joined")


@opens_form(controls.AskForCut)
def ask_for_cut(control: controls.AskForCut) -> Form:
    labels = markup.for_labels(control.language)
    title, label, more = labels("button-cut"), labels("cut-label"), labels("cut-help")
    return Form(title, CutDeck(control.table), label, more, lobby.LONGEST_CUT)


@handles(CutDeck)
async def cut(context: Context) -> Reply:
    await context.act(lobby.cut, tidy(context.typed))
    return context.receipt("cut-made")


@nar.command("start")
@handles(controls.Start)
async def start(context: Context) -> Reply:
    await context.act(lobby.start)
    return context.receipt("started")
