"""Looking at a hand, the board or a card."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.chat.features import card_sets
from bot.chat.interactions import options
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import history_text
from bot.chat.screens import table_controls as controls
from bot.chat.screens.blocks import MOST_OPTIONS, Art, Reply, Row, Screen, Style
from bot.chat.screens.controls import TableControl
from bot.chat.screens.hand import hand_screen
from bot.chat.screens.widgets import board_art
from bot.tables.model import Status
from engine.game.views import View, view
from engine.text.spelling import fold
from render.pictures import draw_card
from render.text import cardtext, matching, textmode


class Resend(TableControl, verb="resend"): ...


@nar.command("hand")
@handles(controls.ShowHand)
async def hand(context: Context) -> Reply:
    table = context.table
    table.running()
    seat = table.own_seat(context.person)
    screen = hand_screen(table, seat, context.language, text_mode=context.personal.text_mode)
    post = (await context.app.store.displays.get(table.id)).hands.get(context.person.id)
    if post and post.dms_closed:
        return replace(screen, rows=[*screen.rows, [context.button("resend", Resend(table.id))]])
    return screen


@handles(Resend)
async def resend(context: Context) -> Reply:
    context.table.own_seat(context.person)
    context.app.presenter.resend_hand(context.table.id, context.person.id)
    return context.say(context.words("resending"))


@nar.command("board")
async def board(context: Context) -> Reply:
    """Bring the live board down to the bottom; who cannot see it there gets a private one."""
    table = context.table
    if table.status is Status.PLAYING and (context.personal.text_mode or not context.at_the_table):
        if table.stalled:
            context.app.presenter.repost(table.id)
        return await peek(context)
    context.app.presenter.repost(table.id)
    return context.receipt("reposted")


@handles(controls.ShowBoard)
async def peek(context: Context) -> Reply:
    table = context.table
    game = table.running()
    buttons = [
        context.button("history", controls.ShowHistory(table.id)),
        context.button("cards", controls.ShowCards(table.id)),
        context.button("more", controls.ShowMenu(table.id)),
    ]
    if table.seat_of(context.person.id) is not None:
        buttons.insert(0, context.button("my-turn", controls.OpenPanel(table.id), Style.MAIN))
    recap = history_text.recap(context.words, table, history_text.last_turn_of(table, game.to_move))
    return board_screen(context, view(game), context.names, recap, [buttons])


@handles(controls.ShowCards)
async def cards_in_words(context: Context) -> Reply:
    """What every card on the table does, for anyone, on their turn or not."""
    seen = view(context.table.running())
    return context.say(textmode.board_lines(context.words, seen, context.names))


def board_screen(
    context: Context,
    seen: View,
    names: list[str],
    lines: list[str],
    rows: list[Row],
    forfeited: Sequence[int] = (),
) -> Screen:
    """A private board under some lines: a picture, or words in text mode."""
    if context.personal.text_mode:
        return context.say(lines, textmode.board_lines(context.words, seen, names), rows=rows)
    art = board_art(context.labels, seen, names, forfeited=forfeited)
    return replace(context.say(lines, rows=rows), art=art)


async def _any_card(context: Context, text: str) -> dict[str, str]:
    cards, labels = await card_sets.in_use(context), context.labels
    return {
        card.id: labels.parts(labels.card(card), cardtext.rules_text(labels, card))
        for card in matching.containing(labels, text, cards.by_id.values())[:MOST_OPTIONS]
    }


@nar.command("card", suggest={"card": _any_card})
async def show_card(context: Context, card: str) -> Reply:
    cards, labels = list((await card_sets.in_use(context)).by_id.values()), context.labels
    term = options.search_term(card)
    found = matching.named(labels, term, cards)
    if not found and context.loaded and context.loaded.game:
        slots = enumerate(context.loaded.game.market, start=1)
        found = [offer for slot, offer in slots if offer and str(slot) == fold(card)]
    found = [c for c in cards if c.id == card] or found or matching.containing(labels, term, cards)
    if len(found) != 1:
        raise options.unknown_card(context, card, found or cards)
    screen = context.say(cardtext.card_line(context.words, found[0]))
    if context.personal.text_mode:
        return screen
    alt = cardtext.card_line(labels, found[0])
    return replace(screen, art=Art("card", alt, partial(draw_card, found[0], labels)))
