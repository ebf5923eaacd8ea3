"""A card set as print-and-play pages."""

import io
from collections.abc import Iterator, Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from engine.cards import Card, CardSet
from render.pictures.cards.full import card_face
from render.text.words import Words

_DPI = 300
_MM = _DPI / 25.4
_PAGE = (round(210 * _MM), round(297 * _MM))  # A4; the cards also fit on US Letter
_CARD_WIDTH = round(62 * _MM)
_COLUMNS = _ROWS = 3
_MARK = round(4 * _MM)
_QUALITY = 90


def print_sheets(cards: CardSet, words: Words) -> bytes:
    """A PDF with every copy of every card, nine to a page, with cutting marks."""
    file = io.BytesIO()
    for number, page in enumerate(_pages(cards, words)):
        # Page by page, because a large set would not fit in memory all at once.
        page.save(file, "PDF", append=number > 0, resolution=_DPI, quality=_QUALITY, title="Nar")
    return file.getvalue()


def _pages(cards: CardSet, words: Words) -> Iterator[Image.Image]:
    copies = [card for card in cards.cards for _ in range(card.copies)]
    copies += [cards.harbour] if cards.harbour else []
    for start in range(0, len(copies), _COLUMNS * _ROWS):
        yield _page(copies[start : start + _COLUMNS * _ROWS], words)


@lru_cache(maxsize=1)
def _face(card: Card, words: Words) -> Image.Image:
    return card_face(card, words, _CARD_WIDTH)


def _page(cards: Sequence[Card], words: Words) -> Image.Image:
    page = Image.new("RGB", _PAGE, "white")
    width, height = _face(cards[0], words).size
    xs = [(page.width - _COLUMNS * width) // 2 + column * width for column in range(_COLUMNS + 1)]
    ys = [(page.height - _ROWS * height) // 2 + row * height for row in range(_ROWS + 1)]
    pen = ImageDraw.Draw(page)
    for x in xs:
        pen.line((x, ys[0] - _MARK, x, ys[-1] + _MARK), "grey", 2)
    for y in ys:
        pen.line((xs[0] - _MARK, y, xs[-1] + _MARK, y), "grey", 2)
    for index, card in enumerate(cards):
        face = _face(card, words)
        page.paste(face, (xs[index % _COLUMNS], ys[index // _COLUMNS]), face)
    return page
