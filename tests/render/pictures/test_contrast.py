"""Text against what lies behind it, and colours against one another, in finished pictures."""

import io
from itertools import combinations

import pytest
from coloraide import Color
from msgspec.structs import replace
from PIL import Image, ImageChops

from engine import builtin_cards, view
from engine.cards import Clan
from engine.game.state import HARBOUR_PLACE, Ending, Turn
from render import pictures
from render.pictures import KeyPart, StandingRow, banner
from render.pictures.drawing import canvas
from render.pictures.drawing.caches import parts, pieces
from render.pictures.drawing.palette import MUTED, indexed
from render.pictures.drawing.sheet import Sheet, save
from render.pictures.symbols import tokens as symbols
from render.pictures.type.fitting import Style
from render.records import Career
from tests.support.positions import random_game

LEAST_CONTRAST = 4.5  # WCAG 2's level AA, for text of any size
STRAY_PIXELS = 12  # in a picture, where a descender's tip meets an outline; no glyph is so small
LEAST_DIFFERENCE = 15  # in CIEDE2000, where about 2 can just be seen
NAMES = ["Astrid", "کوروش", "Sam (computer)", "Sigrid"]


def every_picture(cards, words):
    for players in (2, 3, 4):
        positions, _ = random_game(players, seed=players, cards=cards)
        names, late = NAMES[:players], positions[-8]
        busy = Turn(2, 1, begun=True, fresh=(1,), used=(0, HARBOUR_PLACE))
        for game in (late, replace(late, turn=busy, ending=Ending.DECK, market=(None,) * 6)):
            yield pictures.draw_board(view(game), names, words, len(game.history) - 6)
        yield pictures.draw_final(view(positions[-1]), names, words, forfeited=[1])
    yield pictures.draw_board(view(positions[-1]), names, words)
    for count in (0, 3, 8, 12, 40):
        held = cards.cards[-count:] if count else ()
        poor = replace(late.players[0], gold=1, hand=held + held[:2], front=())
        yield pictures.draw_hand(view(late.with_player(0, poor), 0), NAMES[0], words)
    yield pictures.draw_hand(view(late, 0), NAMES[0], words, cards_only=True)
    rows = [StandingRow(n + 1, NAMES[n % 4], 9 - n / 2, 20.25, dropped=n == 2) for n in range(18)]
    yield pictures.draw_standings("Cup", rows, words, final=True)
    yield pictures.draw_score_chart([[5, 9, 30], [5, 20, 28]] * 2, NAMES, words)
    yield pictures.draw_career(Career(9, 4, 40, Clan.LORE, (1500, 1550), True), NAMES[0], words)
    yield pictures.draw_card(cards.harbour, words)
    yield pictures.draw_banner(words)
    yield from (pictures.draw_key(cards, words, part) for part in KeyPart)


def forget_drawings():
    pieces.clear()
    parts.clear()
    banner.banner.cache_clear()


def drawn_with_ink(coverage, draw):
    """The pictures, with the coverage of each pixel of their text passed through `coverage`."""
    line_mask, table = canvas.line_mask, [coverage(value) for value in range(256)]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(canvas, "line_mask", lambda *line: line_mask(*line).point(table))
        forget_drawings()
        try:
            return [Image.open(io.BytesIO(picture.data)) for picture in draw()]
        finally:
            forget_drawings()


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
            text, behind = (colour(palette[3 * index : 3 * index + 3]) for index in pair)
            if pair[0] != pair[1] and text.contrast(behind) < LEAST_CONTRAST:
                faint[text.to_string(hex=True), behind.to_string(hex=True)] = pixels
        if sum(faint.values()) > STRAY_PIXELS:
            faults.append((number, faint))
    return faults


def colour(channels):
    return Color("srgb", [channel / 255 for channel in channels])


@pytest.mark.parametrize("name", ["saga", pytest.param("classic", marks=pytest.mark.slow)])
def test_all_text_has_enough_contrast_with_what_is_behind_it(name, words):
    assert faint_text(lambda: every_picture(builtin_cards(name), words)) == []


def test_even_one_small_digit_that_is_dimmed_afterwards_is_found_faint():
    def draw(dim):
        sheet = Sheet(rtl=False)
        with sheet.bar(sheet.box) as bar:
            bar.text("1", bar.box, Style(20, MUTED))
        if dim:
            sheet.dim(sheet.box)
        yield save(sheet.image)

    assert not faint_text(lambda: draw(dim=False))
    assert faint_text(lambda: draw(dim=True))


def main_colour(symbol):
    """The commonest colour of a symbol, as it comes out on the palette."""
    image = symbols.token(symbol, 128)
    on_palette = indexed(image).convert("RGBA")
    on_palette.putalpha(image.getchannel("A"))
    inner = on_palette.crop((44, 48, 84, 88)).getcolors()
    return colour(max(inner)[1][:3])


@pytest.mark.parametrize("blindness", ["protan", "deutan", "tritan"])
@pytest.mark.parametrize(
    "family", [symbols.SEAT_PAWNS, symbols.CLAN_SHAPES.values()], ids=["seats", "clans"]
)
def test_colours_stay_distinct_to_the_colour_blind(family, blindness):
    seen = [main_colour(symbol).filter(blindness).clip() for symbol in family]
    closest = min(one.delta_e(other, method="2000") for one, other in combinations(seen, 2))
    assert closest >= LEAST_DIFFERENCE


def test_clans_also_differ_in_shape():
    shapes = [symbols.token(each, 28).getchannel("A") for each in symbols.CLAN_SHAPES.values()]
    for one, other in combinations(shapes, 2):
        differing = sum(ImageChops.difference(one, other).histogram()[128:])
        assert differing > 28 * 28 / 12
