"""Looking at a hand, the board or a card."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from bot.chat.features import card_sets
from bot.chat.interactions import options
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import why_not_shown
from bot.chat.interactions.routing import handles
from bot.chat.screens import clock_text, history_text
from bot.chat.screens import table_controls as controls
from bot.chat.screens.blocks import MOST_OPTIONS, Art, Reply, Row, Screen, Style
from bot.chat.screens.controls import TableControl
from bot.chat.screens.hand import hand_screen
from bot.chat.screens.widgets import board_art, pager
from bot.tables.model import Status
from engine.game.views import View, view
from engine.text.spelling import fold
from render.pictures import draw_card
from render.text import cardtext, matching, textmode

_REPOSTING_SECONDS = 5
_LONGEST_PAGE = 6000  # characters, which leaves room for markup in a message and its embeds


class Resend(TableControl, verb="resend"): ...


@nar.command("hand")
@handles(controls.ShowHand)
async def hand(context: Context) -> Reply:
    await context.turn_to_own_game()
    table = context.table
    table.require_running()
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
    table = await context.table_or_own_game()
    if table.status is Status.PLAYING and (context.personal.text_mode or not context.at_the_table):
        if table.stalled:
            context.app.presenter.repost(table.id)
        return await peek(context)
    context.app.presenter.repost(table.id)
    await context.app.presenter.until_shown(table.id, _REPOSTING_SECONDS)
    if why_not_shown(context) is None:
        return context.receipt("reposted")
    return await peek(context) if table.game else context.say(context.words("opened-unseen"))


@handles(controls.ShowBoard)
async def peek(context: Context) -> Reply:
    table = context.table
    game, seat = table.running(), table.seat_of(context.person.id)
    since = history_text.last_turn_of(table, game.to_move)
    buttons = [
        context.button("history", controls.ShowHistory(table.id)),
        context.button("cards", controls.ShowCards(table.id)),
        context.button("more", controls.ShowMenu(table.id)),
    ]
    if seat is not None:
        buttons.insert(0, context.button("my-turn", controls.OpenPanel(table.id), Style.MAIN))
    recap = history_text.recap(context.words, table, since, seat=seat)
    uptime = context.app.uptime
    clock = clock_text.board_lines(context.words, replace(table, now=uptime.now()), uptime.to_unix)
    return board_screen(context, view(game), context.names, [*recap, *clock], [buttons])


@handles(controls.ShowCards)
async def cards_in_words(context: Context, control: controls.ShowCards) -> Reply:
    """What every card on the table does, and a player's own hand, on their turn or not."""
    table, seat = context.table, context.table.seat_of(context.person.id)
    pages: list[list[str]] = [[]]
    for line in textmode.wording_lines(context.words, view(table.running(), seat), context.names):
        if sum(map(len, pages[-1])) + len(line) > _LONGEST_PAGE:
            pages.append([])
        pages[-1].append(line)
    page = min(control.page, len(pages) - 1)
    buttons = pager(context.labels, partial(controls.ShowCards, table.id), page, len(pages) - 1)
    if seat is not None:
        buttons.append(context.button("my-turn", controls.OpenPanel(table.id), Style.MAIN))
    return context.say(pages[page], rows=[buttons])


def board_screen(
    context: Context,
    seen: View,
    names: list[str],
    lines: list[str],
    rows: list[Row],
    forfeited: Sequence[int] = (),
    *,
    overruled: bool = False,
) -> Screen:
    """A private board under some lines: a picture, or words in text mode."""
    if context.personal.text_mode:
        return context.say(lines, textmode.board_lines(context.words, seen, names), rows=rows)
    art = board_art(context.labels, seen, names, forfeited=forfeited, overruled=overruled)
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
    found = options.named_cards(context, card, cards)
    if not found and context.loaded and context.loaded.game:
        slots = enumerate(context.loaded.game.market, start=1)
        found = [offer for slot, offer in slots if offer and str(slot) == fold(card)]
    found = found or matching.partly_named(labels, options.search_term(card), cards)
    if len(found) != 1:
        raise options.unknown_card(context, card, found or cards)
    screen = context.say(cardtext.card_line(context.words, found[0]))
    if context.personal.text_mode:
        return screen
    alt = cardtext.card_line(labels, found[0])
    return replace(screen, art=Art("card", alt, partial(draw_card, found[0], labels)))
