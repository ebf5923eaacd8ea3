"""Looking at a hand, the board, a card or one's tables."""

from functools import partial

from msgspec.structs import replace

from bot.chat import markup, typed
from bot.chat.call import Call
from bot.chat.controls import on_control
from bot.chat.names import seat_names
from bot.chat.parts import board_art, deed_buttons
from bot.chat.screens import Art, Row, Screen
from bot.chat.show import news
from bot.chat.show.hand_screen import hand_screen
from bot.store.displays import Span
from bot.tables.model import Status, Table
from engine.legality import open_kinds
from engine.spelling import fold
from engine.views import View, view
from render.pictures import draw_card
from render.text import cardtext, matching, textmode


@on_control("hand")
async def hand(call: Call) -> Screen:
    table = call.table
    table.running()
    seat = table.own_seat(call.person)
    screen = hand_screen(table, seat, call.language, text_mode=call.personal.text_mode)
    post = (await call.app.store.displays.get(table.id)).hands.get(call.person.id)
    if post and post.dms_closed:
        return replace(screen, rows=[*screen.rows, [call.button("resend", "resend")]])
    return screen


@on_control("resend")
async def resend(call: Call) -> Screen:
    call.table.own_seat(call.person)
    call.app.presenter.resend_hand(call.table.id, call.person.id)
    return call.say(call.words("resending"))


async def board(call: Call) -> Screen:
    """Bring the live board down to the bottom; who cannot see it there gets a private one."""
    table = call.table
    if table.status is Status.PLAYING and (call.personal.text_mode or not call.at_the_table):
        if table.stalled:
            call.app.presenter.repost(table.id)
        return await peek(call)
    call.app.presenter.repost(table.id)
    return call.receipt("reposted")


@on_control("peek")
async def peek(call: Call) -> Screen:
    table = call.table
    game = table.running()
    latest = Span(events=(max(0, table.move_number - len(table.seats)), table.move_number))
    seat = table.seat_of(call.person.id)
    rows: list[Row] = []
    if seat is not None:
        deeds = open_kinds(view(game, seat))
        rows = [deed_buttons(call.labels, table.id, deeds), [call.button("hand", "hand")]]
    return board_screen(
        call, view(game), call.names, news.log_lines(call.words, table, latest), rows
    )


@on_control("cards")
async def cards_in_words(call: Call) -> Screen:
    """What every card on the table does, for anyone, on their turn or not."""
    return call.say(textmode.board_lines(call.words, view(call.table.running()), call.names))


def board_screen(
    call: Call,
    seen: View,
    names: list[str],
    lines: list[str],
    rows: list[Row],
    since: int | None = None,
) -> Screen:
    """A private board under some lines: a picture, or words in text mode."""
    if call.personal.text_mode:
        return call.say(lines, textmode.board_lines(call.words, seen, names), rows=rows)
    return replace(call.say(lines, rows=rows), art=board_art(call.labels, seen, names, since))


async def card(call: Call, text: str) -> Screen:
    cards = list((call.loaded.cards if call.loaded else call.app.cards).by_id.values())
    term = typed.search_term(text)
    found = matching.named(call.labels, term, cards)
    if not found and call.loaded and call.loaded.game:
        slots = enumerate(call.loaded.game.market, start=1)
        found = [offer for slot, offer in slots if offer and str(slot) == fold(text)]
    found = (
        [c for c in cards if c.id == text] or found or matching.containing(call.labels, term, cards)
    )
    if len(found) != 1:
        raise typed.unknown_card(call, text, found or cards)
    screen = call.say(cardtext.card_line(call.words, found[0]))
    if call.personal.text_mode:
        return screen
    alt = cardtext.card_line(call.labels, found[0])
    return replace(screen, art=Art("card", alt, partial(draw_card, found[0], call.labels)))


async def games(call: Call) -> Screen:
    store = call.app.store.tables
    tables = [await store.get(table_id) for table_id in await store.seating(call.person.id)]
    lines = [f"- {markup.table_link(table)} {_state(call, table)}" for table in tables]
    return call.say(call.words("games-heading" if lines else "games-none"), lines)


def _state(call: Call, table: Table) -> str:
    if table.status is not Status.PLAYING:
        return call.words("games-lobby")
    game = table.running()
    if table.seats[game.to_move].user == call.person.id:
        return call.words("games-your-turn", round=game.round)
    name = seat_names(table, call.language)[game.to_move]
    return call.words("games-turn", round=game.round, player=call.words.player(name, game.to_move))
