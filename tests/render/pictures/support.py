import io
from functools import cache

from msgspec.structs import replace
from PIL import Image

from render.pictures import banner
from render.pictures.drawing import caches
from render.text.words import Words
from tests.support.positions import CARDS, player, position, random_game

ENGLISH = Words("en")
NAMES = ["Astrid", "Bahram", "کوروش", "Bjorn (normal)"]
AWKWARD_NAMES = ["W" * 32, "😀", "\u202e**_x_** @everyone", "﷽" * 32]
CACHES = [each for each in vars(caches).values() if isinstance(each, caches.ImageCache)]
# The costly drawings that hold no text, and `line_mask`, which the tests wrap from outside.
_WITHOUT_TEXT = {
    *("icon_mask", "_thumbnail", "clan_scenery", "_master", "_figure", "_art"),
    *("_planks", "_scene", "_ribbon", "rounded_mask", "_disc", "line_mask"),
}


def forget_text():
    """Drop every cached drawing that may hold text, so that the text is written again."""
    banner.draw_banner.cache_clear()
    for cache_ in CACHES:
        for key in [key for key in cache_.images if key[0].__name__ not in _WITHOUT_TEXT]:
            del cache_.images[key]


def opened(picture):
    return Image.open(io.BytesIO(picture.data))


def on_a_phone(picture, size):
    """A length in the picture, in pixels of a phone that shows it 272 wide."""
    return size * 272 / opened(picture).width


@cache
def ending_of(players, cards=None):
    return random_game(players, seed=players, cards=cards)[0][-1]


def holding(count, **own):
    """A game in which seat 0 holds so many different cards."""
    cards = [replace(CARDS["farm"], id=f"c{n}", name={"en": f"Card {n}"}) for n in range(count)]
    return position().with_player(0, replace(player(**own), hand=tuple(cards)))
