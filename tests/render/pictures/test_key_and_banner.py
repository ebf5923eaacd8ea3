import pytest
from msgspec.structs import replace

from engine import builtin_cards
from render.pictures import KeyPart, draw_banner, draw_key
from tests.render.pictures.support import ENGLISH, opened
from tests.support.positions import CARDS


@pytest.mark.parametrize("part", KeyPart)
def test_each_part_of_the_key_fills_the_frame_in_readable_type(part, words, written):
    assert opened(draw_key(builtin_cards(), words, part)).size == (1200, 764)
    assert min(size for line, size in written.items() if len(line) > 3) >= 24


def test_a_part_of_the_key_with_nothing_in_it_says_so(words, written):
    draw_key(replace(CARDS, cards=(CARDS["farm"],)), words, KeyPart.LASTING)
    assert words("pic-key-no-lasting") in " ".join(written)


def test_the_key_explains_only_the_effects_in_the_card_set(written):
    draw_key(replace(CARDS, cards=(CARDS["farm"],), harbour=None), ENGLISH)
    assert any(line.startswith("Gain") for line in written)
    assert not any("opponent" in line for line in written)


def test_the_banner_is_small_and_drawn_once(words):
    assert len(draw_banner(words).data) < 60_000
    assert draw_banner(words) is draw_banner(words)
