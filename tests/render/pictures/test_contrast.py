"""Text against what lies behind it, and colours against one another, in finished pictures."""

import io
from functools import cache
from itertools import combinations, product

import pytest
from coloraide import Color
from msgspec.structs import replace
from PIL import Image, ImageChops

from engine import builtin_cards, view
from engine.cards import Clan
from engine.cards.sets import builtin_names
from engine.rules.events import Ending
from engine.rules.position import Turn
from render import pictures
from render.pictures import StandingRow
from render.pictures.drawing.palette import BRASS, indexed
from render.pictures.drawing.sheet import Sheet, save
from render.pictures.symbols import tokens
from render.pictures.type import writing
from render.pictures.type.fitting import TextStyle
from render.records import Career
from render.text.words import Words, languages
from tests.render.pictures.support import NAMES, ending_of, forget_text

QUICK = ("saga", "fa")
LEAST_CONTRAST = 4.5  # WCAG 2's level AA, for text of any size
STRAY_PIXELS = 12  # in a picture, where a descender's tip meets an outline; no glyph is so small
LEAST_DIFFERENCE = 15  # in CIEDE2000, where about 2 can just be seen


def every_picture(cards, words):
    for players in (2, 4):
        last, names = ending_of(players, cards), NAMES[:players]
        late = replace(last, over=False, ending=None)
        gaps = replace(late, ending=Ending.DECK, market=(None, *cards.cards[:5]), deck=())
        for game in (late, gaps):
            yield pictures.draw_board(view(game), names, words, len(game.history) - 6)
        yield pictures.draw_panel(view(gaps, 1), names, words, len(gaps.history) - 6)
    yield pictures.draw_final(view(last), names, words, forfeited=[1])
    for count in (0, 2, 12):
        held = cards.cards[-count:] if count else ()
        own = replace(late.players[0], gold=2, vikings=1, hand=held + held[:2])
        seen = view(replace(late, to_move=0, turn=Turn()).with_player(0, own), 0)
        yield pictures.draw_hand(seen, NAMES[0], words, cards_only=not count)
        yield pictures.draw_panel(seen, names, words)
    rows = [StandingRow(n + 1, NAMES[n % 4], 9 - n / 2, 20.25, dropped=n == 2) for n in range(13)]
    yield pictures.draw_standings("Cup", rows, words, final=True)
    yield pictures.draw_score_chart([[5, 9, 30], [5, 20, 28]], NAMES[:2], words)
    yield pictures.draw_career(Career(9, 4, 40, Clan.LORE, (1500, 1550), True), NAMES[0], words)
    yield pictures.draw_card(cards.harbour, words)
    yield pictures.draw_banner(words)
    yield from (pictures.draw_key(cards, words, part) for part in pictures.KeyPart)


def drawn_with_ink(coverage, draw):
    """The pictures, with the coverage of each pixel of their text passed through `coverage`."""
    line_mask, table = writing.line_mask, [coverage(value) for value in range(256)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(writing, "line_mask", lambda *line: line_mask(*line).point(table))
        forget_text()
        try:
            return [Image.open(io.BytesIO(picture.data)) for picture in draw()]
        finally:
            forget_text()


def faint_text(draw):
    """Draw with solid text and with none: each pixel that differs is text, and its background."""
    solid = drawn_with_ink(lambda value: 255 * (value > 127), draw)
    blank = drawn_with_ink(lambda value: 0, draw)
    faults = []
    for number, (inked, bare) in enumerate(zip(solid, blank, strict=True)):
        palette = inked.getpalette()
        ink, ground = (Image.frombytes("L", each.size, each.tobytes()) for each in (inked, bare))
        assert ImageChops.difference(ink, ground).getbbox(), "it has no text"
        faint = {}
        for pixels, pair in Image.merge("LA", (ink, ground)).getcolors(256 * 256):
            text, behind = (bytes(palette[3 * index : 3 * index + 3]) for index in pair)
            if text != behind and contrast(text, behind) < LEAST_CONTRAST:
                faint[text.hex(), behind.hex()] = pixels
        if sum(faint.values()) > STRAY_PIXELS:
            faults.append((number, faint))
    return faults


@cache
def contrast(one, other):
    return colour(one).contrast(colour(other))


def colour(channels):
    return Color("srgb", [channel / 255 for channel in channels])


@pytest.mark.parametrize(
    ("name", "language"),
    [
        pytest.param(name, language, marks=() if (name, language) == QUICK else pytest.mark.slow)
        for name, language in product(builtin_names(), languages())
    ],
)
def test_all_text_has_enough_contrast_with_what_is_behind_it(name, language):
    assert faint_text(lambda: every_picture(builtin_cards(name), Words(language))) == []


def test_even_one_small_digit_that_is_dimmed_afterwards_is_found_faint():
    def draw(dim):
        sheet = Sheet.wooden(rtl=False)
        with sheet.bar(sheet.box) as bar:
            writing.write(bar, "1", bar.box, TextStyle(20, BRASS))
        if dim:
            sheet.dim(sheet.box)
        yield save(sheet.image)

    assert not faint_text(lambda: draw(dim=False))
    assert faint_text(lambda: draw(dim=True))


def main_colour(symbol):
    """The commonest colour of a symbol, as it comes out on the palette."""
    image = tokens.token(symbol, 128)
    on_palette = indexed(image).convert("RGBA")
    on_palette.putalpha(image.getchannel("A"))
    inner = on_palette.crop((44, 48, 84, 88)).getcolors()
    return colour(max(inner)[1][:3])


@pytest.mark.parametrize("blindness", ["protan", "deutan", "tritan"])
@pytest.mark.parametrize(
    "family", [tokens.SEAT_PAWNS, tokens.CLAN_SHAPES.values()], ids=["seats", "clans"]
)
def test_colours_stay_distinct_to_the_colour_blind(family, blindness):
    seen = [main_colour(symbol).filter(blindness).clip() for symbol in family]
    closest = min(one.delta_e(other, method="2000") for one, other in combinations(seen, 2))
    assert closest >= LEAST_DIFFERENCE


def test_clans_also_differ_in_shape():
    shapes = [tokens.token(each, 28).getchannel("A") for each in tokens.CLAN_SHAPES.values()]
    for one, other in combinations(shapes, 2):
        differing = sum(ImageChops.difference(one, other).histogram()[128:])
        assert differing > 28 * 28 / 12
