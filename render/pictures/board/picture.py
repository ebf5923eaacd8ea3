"""The board, for those who watch: the turn, the market, and each player's standing and cards."""

from collections.abc import Collection, Sequence

from engine.game.views import View
from render.pictures.board.seats import add_front
from render.pictures.board.status import status_bar
from render.pictures.cards.chips import CHIP_CORNER, chip
from render.pictures.drawing.palette import NIGHT, PANEL
from render.pictures.drawing.sheet import PHONE_WIDTH, Picture
from render.pictures.drawing.stack import Stack
from render.pictures.highlights import highlights_since
from render.pictures.symbols import scoreboard
from render.text.words import Words

_MARKET_HEIGHT, _GAP = 114, 6


def draw_board(view: View, names: Sequence[str], words: Words, since: int | None = None) -> Picture:
    """Return the public table, pointing out what `view.history[since:]` changed.

    By default that is the last event. Whoever's view it is, the picture shows no hand.
    """
    highlights = highlights_since(view, since)
    stack = Stack(words.rtl, PHONE_WIDTH, PANEL)
    stack.add(status_bar(view, names, words))
    stack.add(scoreboard.cards_heading(words("pic-market"), view.deck_size, words))
    _add_market(stack, view, highlights.slots, words)
    names = scoreboard.seat_names(view, names, words)
    for seat, changed in enumerate(highlights.seats):
        lit = seat in view.result.winners if view.result else seat == view.to_move
        lit &= not view.called_off
        figures = scoreboard.figures_of(view, seat, (changed.gold, changed.vikings, changed.hand))
        stack.add(scoreboard.player_row(names[seat], figures, lit, words))
        add_front(stack, view, seat, changed.places, words)
    return stack.save()


def _add_market(stack: Stack, view: View, new: Collection[int], words: Words) -> None:
    """In the same places as on the panel."""
    area = stack.skip(_MARKET_HEIGHT)
    spots = area.stack(-2 * _GAP)[0].inset(_GAP, 0).grid(3, 2, _GAP)
    for slot, (card, spot) in enumerate(zip(view.market, spots, strict=True)):
        if card:
            stack.place(chip(card, words, spot.size, card.cost), spot, CHIP_CORNER, slot in new)
        else:
            stack.fill(spot, NIGHT, CHIP_CORNER)
