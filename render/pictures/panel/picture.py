"""All that one player needs to choose a move, from the market down to their own cards in front."""

from collections.abc import Sequence

from PIL import Image

from engine.cards.effects import Question
from engine.game.views import View
from engine.rules.pieces import piece_of
from render.pictures.cards.compact import GAP
from render.pictures.cards.rows import ROW_GAP, card_rows
from render.pictures.drawing.caches import assembled
from render.pictures.drawing.geometry import Align
from render.pictures.drawing.palette import BRASS, CREAM, NIGHT, PANEL, RED, WHITE
from render.pictures.drawing.sheet import PHONE_WIDTH, SMALLEST_TYPE, Picture, Sheet
from render.pictures.drawing.stack import Stack
from render.pictures.highlights import Highlights, highlights_since
from render.pictures.panel.front import add_front
from render.pictures.panel.offers import discard_offers, hand_offers, market_offers
from render.pictures.panel.question import question_band
from render.pictures.symbols import scoreboard
from render.pictures.type.fitting import TextStyle
from render.pictures.type.writing import label
from render.text.words import Words

_HEADINGS_HEIGHT = 36
_MOST_IN_FULL = 6  # different cards of a hand; the others are only named
_MOST_DISCARDS_IN_FULL = 9


def draw_panel(view: View, names: Sequence[str], words: Words, since: int | None = None) -> Picture:
    """Return all that the view's seat needs to choose a move, in its turn or out of it.

    `since` is as for `draw_board`. Raises `ValueError` for an onlooker's view.
    """
    if (seat := view.seat) is None:
        raise ValueError("an onlooker's view has no panel to draw")
    highlights, names = highlights_since(view, since), scoreboard.seat_names(view, names, words)
    stack = Stack(words.rtl, PHONE_WIDTH, PANEL)
    asking = view.cards[view.turn.asking] if view.turn.asking and seat == view.to_move else None
    if asking and piece_of(asking).question is Question.DISCARDS:  # so nothing can be bought
        stack.add(scoreboard.cards_heading(words("pic-discards"), None, words))
        card_rows(stack, discard_offers(view, seat, words), words, most=_MOST_DISCARDS_IN_FULL)
    else:
        stack.skip(ROW_GAP)
        card_rows(stack, market_offers(view, seat, words, highlights.slots), words)

    # The rivals come below the market, which would otherwise look like the last one's cards.
    stack.add(_headings(view.round, view.ending is not None, view.deck_size, words))
    for later in range(1, len(view.players)):  # in the order in which they move after the seat
        rival = (seat + later) % len(view.players)
        stack.add(_row(view, rival, names[rival], highlights, words))

    hand, front = hand_offers(view, seat, words), view.players[seat].front
    stack.add(_row(view, seat, words("pic-your-hand" if hand else "pic-you"), highlights, words))
    stack.skip(ROW_GAP)
    beside = card_rows(stack, hand, words, most=_MOST_IN_FULL)
    add_front(stack, beside, front, highlights.seats[seat].places, view.cards.sets, words)
    if asking:
        stack.add(question_band(asking, words))
    return stack.save()


def _row(view: View, seat: int, name: str, highlights: Highlights, words: Words) -> Image.Image:
    changed = highlights.seats[seat]
    figures = scoreboard.figures_of(view, seat, (changed.gold, changed.vikings, changed.hand))
    return scoreboard.player_row(name, figures, seat == view.to_move and not view.over, words)


@assembled
def _headings(round_: int, last: bool, deck: int, words: Words) -> Image.Image:
    sheet = Sheet.plain(words.rtl, (PHONE_WIDTH, _HEADINGS_HEIGHT), NIGHT)
    room = scoreboard.write_headings(sheet, sheet.box, words)
    if last:
        taken = scoreboard.put_tag(sheet, words("pic-last-round"), room, RED, WHITE, Align.START)
    else:
        text, style = words("pic-round", round=round_), TextStyle(SMALLEST_TYPE, BRASS)
        taken = sheet.stamp(label(text, style, NIGHT, words.rtl), room, Align.START) + 2 * GAP
    rest = room.split(taken + GAP)[1]
    sheet.stamp(scoreboard.deck_label(deck, CREAM, NIGHT, words), rest, Align.START)
    return sheet.image
