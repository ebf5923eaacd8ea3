"""Looking at a hand, the board, a card or one's tables."""

from functools import partial

from msgspec.structs import replace

from bot.chat.interactions import options
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import on_control
from bot.chat.screens import history_text, markup
from bot.chat.screens.blocks import Art, Row, Screen
from bot.chat.screens.hand import hand_screen
from bot.chat.screens.names import seat_names
from bot.chat.screens.widgets import board_art, kind_buttons
from bot.store.displays import Span
from bot.tables.model import Status, Table
from engine.legality import open_kinds
from engine.spelling import fold
from engine.views import View, view
from render.pictures import draw_card
from render.text import cardtext, matching, textmode


@on_control("hand")
async def hand(context: Context) -> Screen:
    table = context.table
    table.running()
    seat = table.own_seat(context.person)
    screen = hand_screen(table, seat, context.language, text_mode=context.personal.text_mode)
    post = (await context.app.store.displays.get(table.id)).hands.get(context.person.id)
    if post and post.dms_closed:
        return replace(screen, rows=[*screen.rows, [context.button("resend", "resend")]])
    return screen


@on_control("resend")
async def resend(context: Context) -> Screen:
    context.table.own_seat(context.person)
    context.app.presenter.resend_hand(context.table.id, context.person.id)
    return context.say(context.words("resending"))


async def board(context: Context) -> Screen:
    """Bring the live board down to the bottom; who cannot see it there gets a private one."""
    table = context.table
    if table.status is Status.PLAYING and (context.personal.text_mode or not context.at_the_table):
        if table.stalled:
            context.app.presenter.repost(table.id)
        return await peek(context)
    context.app.presenter.repost(table.id)
    return context.receipt("reposted")


@on_control("peek")
async def peek(context: Context) -> Screen:
    table = context.table
    game = table.running()
    latest = Span(events=(max(0, table.move_number - len(table.seats)), table.move_number))
    seat = table.seat_of(context.person.id)
    rows: list[Row] = []
    if seat is not None:
        deeds = open_kinds(view(game, seat))
        rows = [kind_buttons(context.labels, table.id, deeds), [context.button("hand", "hand")]]
    return board_screen(
        context,
        view(game),
        context.names,
        history_text.log_lines(context.words, table, latest),
        rows,
    )


@on_control("cards")
async def cards_in_words(context: Context) -> Screen:
    """What every card on the table does, for anyone, on their turn or not."""
    return context.say(
        textmode.board_lines(context.words, view(context.table.running()), context.names)
    )


def board_screen(
    context: Context,
    seen: View,
    names: list[str],
    lines: list[str],
    rows: list[Row],
    since: int | None = None,
) -> Screen:
    """A private board under some lines: a picture, or words in text mode."""
    if context.personal.text_mode:
        return context.say(lines, textmode.board_lines(context.words, seen, names), rows=rows)
    return replace(context.say(lines, rows=rows), art=board_art(context.labels, seen, names, since))


async def card(context: Context, text: str) -> Screen:
    cards = list((context.loaded.cards if context.loaded else context.app.cards).by_id.values())
    term = options.search_term(text)
    found = matching.named(context.labels, term, cards)
    if not found and context.loaded and context.loaded.game:
        slots = enumerate(context.loaded.game.market, start=1)
        found = [offer for slot, offer in slots if offer and str(slot) == fold(text)]
    found = (
        [c for c in cards if c.id == text]
        or found
        or matching.containing(context.labels, term, cards)
    )
    if len(found) != 1:
        raise options.unknown_card(context, text, found or cards)
    screen = context.say(cardtext.card_line(context.words, found[0]))
    if context.personal.text_mode:
        return screen
    alt = cardtext.card_line(context.labels, found[0])
    return replace(screen, art=Art("card", alt, partial(draw_card, found[0], context.labels)))


async def games(context: Context) -> Screen:
    store = context.app.store.tables
    tables = [await store.get(table_id) for table_id in await store.seating(context.person.id)]
    lines = [f"- {markup.table_link(table)} {_state(context, table)}" for table in tables]
    return context.say(context.words("games-heading" if lines else "games-none"), lines)


def _state(context: Context, table: Table) -> str:
    if table.status is not Status.PLAYING:
        return context.words("games-lobby")
    game = table.running()
    if table.seats[game.to_move].user == context.person.id:
        return context.words("games-your-turn", round=game.round)
    name = seat_names(table, context.language)[game.to_move]
    return context.words(
        "games-turn", round=game.round, player=context.words.player(name, game.to_move)
    )
