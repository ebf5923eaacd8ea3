"""The charts of scores and ratings."""

import io

import pytest
from PIL import Image

from render.pictures import draw_career, draw_score_chart
from render.pictures.drawing.palette import BLUE, PAWNS
from render.records import Career
from render.text.words import Words, languages


def heights_of(picture, colour):
    """How high a line of this colour runs in the left and in the right half of the chart."""
    image = Image.open(io.BytesIO(picture.data)).convert("RGB")

    def height(x):
        near = [
            y for y in range(250, 660) if max(map(abs, _less(image.getpixel((x, y)), colour))) < 9
        ]
        return -min(near)

    return height(400), height(700)


def _less(one, other):
    return [a - b for a, b in zip(one, other, strict=True)]


@pytest.mark.parametrize("language", languages())
def test_what_grows_rises_to_the_right_in_every_language(language):
    words = Words(language)
    scores = draw_score_chart([[5, 5, 50], [5, 20, 30]], ["A", "B"], words)
    career = draw_career(Career(2, 2, 40, None, (1500, 1550, 1600), True), "A", words)
    for left, right in (heights_of(scores, PAWNS[1]), heights_of(career, BLUE)):
        assert left < right


@pytest.mark.parametrize("scores", [[[0, 0]] * 4, [[5] * 201, list(range(0, 2010, 10))]])
def test_flat_and_very_long_games_are_charted(scores):
    picture = draw_score_chart(scores, ["A"] * len(scores), Words("en"))
    assert Image.open(io.BytesIO(picture.data)).size == (1200, 764)


def test_a_record_with_no_rated_game_has_no_chart():
    picture = draw_career(Career(1, 0, None, None, (), True), "A", Words("en"))
    assert Image.open(io.BytesIO(picture.data)).height < 300
