"""The board: everything that the whole table may see."""

from collections.abc import Sequence

from engine.game.views import View
from render.pictures.board.market import draw_market
from render.pictures.board.seats import draw_seats
from render.pictures.board.status import draw_status
from render.pictures.drawing.sheet import Picture, Sheet, save
from render.pictures.highlights import changes_since
from render.pictures.type.names import player_name
from render.text.words import Words

_STATUS_HEIGHT = 58
_MARKET_HEIGHTS = {2: 196, 3: 172, 4: 158}  # by the number of players
_EDGE = 5


def board(view: View, names: Sequence[str], words: Words, since: int | None) -> Picture:
    names = [player_name(name, seat, words) for seat, name in enumerate(names)]
    changes = changes_since(view, since)
    sheet = Sheet(words.rtl)
    status, table = sheet.box.stack(_STATUS_HEIGHT)
    market, seats = table.inset(_EDGE).stack(_MARKET_HEIGHTS[len(view.players)])

    with sheet.bar(status) as canvas:
        draw_status(canvas, view, names, words, changes.discards)
    draw_market(sheet, market.stack(-_EDGE)[0], view, words, changes)
    draw_seats(sheet, seats, view, names, words, changes)
    return save(sheet.image)
