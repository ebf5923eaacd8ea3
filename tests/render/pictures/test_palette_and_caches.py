import pytest
from PIL import Image

from render.pictures.drawing import palette
from render.pictures.drawing.caches import MEGABYTE, ImageCache
from render.pictures.symbols.tokens import CLAN_COLOURS
from tests.render.pictures.support import CACHES


@pytest.mark.parametrize(
    "colour", [*CLAN_COLOURS.values(), *palette.PAWNS, palette.CHANGED, palette.WARNING]
)
def test_the_games_colours_survive_the_palette(colour):
    kept = palette.indexed(Image.new("RGB", (1, 1), colour)).convert("RGB").getpixel((0, 0))
    assert kept == pytest.approx(colour, abs=3)


def test_repainting_a_window_leaves_the_rest_of_it_as_it_was():
    once = palette.indexed(Image.merge("RGB", [Image.effect_noise((64, 64), 90) for _ in "RGB"]))
    assert palette.indexed(once).tobytes() == once.tobytes()


def test_caches_stay_within_sixty_megabytes():
    assert sum(cache.images.maxsize for cache in CACHES) <= 60_000_000


def test_a_cache_keeps_to_its_budget_and_keeps_what_is_in_use():
    cache, drawn = ImageCache(MEGABYTE), []

    @cache
    def square(grey):
        drawn.append(grey)
        return Image.new("L", (500, 500), grey)

    for grey in range(1, 20):
        square(0)
        square(grey)
        assert cache.images.currsize <= MEGABYTE
    square(1)
    assert drawn.count(0) == 1
    assert drawn.count(1) == 2
