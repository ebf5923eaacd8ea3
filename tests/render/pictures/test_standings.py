import io

import pytest
from PIL import Image

from render.pictures import StandingRow, draw_standings
from render.text.words import Words

ENGLISH = Words("en")


def field(count):
    return [StandingRow(n + 1, f"Viking {n + 1}", (count - n) / 2, 30.25) for n in range(count)]


@pytest.mark.parametrize(
    ("count", "final", "language"),
    [(2, True, "en"), (9, False, "fa"), (18, False, "en"), (19, False, "fa"), (128, True, "fa")],
)
def test_the_leaders_are_legible_and_the_rest_are_counted(count, final, language, written):
    words = Words(language)
    picture = draw_standings("Cup", field(count), words, final=final)
    assert Image.open(io.BytesIO(picture.data)).size == (1200, 764)
    shown = [row.name for row in field(count) if row.name in written]
    assert len(shown) >= min(count, 10)
    assert shown == [row.name for row in field(count)[: len(shown)]]
    assert min(written[name] for name in shown) >= 32
    assert (words("pic-more", count=count - len(shown)) in written) == (len(shown) < count)


@pytest.mark.parametrize("final", [False, True])
def test_only_final_standings_have_a_winner(final, written):
    draw_standings("Cup", field(3)[::-1], ENGLISH, final=final)
    assert ("Viking 1 wins!" in written) == final


def test_a_shared_first_place_is_a_shared_victory(written):
    draw_standings("Cup", [StandingRow(1, name, 2, 3) for name in "AB"], ENGLISH, final=True)
    assert ENGLISH("pic-shared-win") in written


@pytest.mark.parametrize("dropped", [False, True])
def test_someone_who_was_dropped_is_marked(dropped, words, written):
    draw_standings("Cup", [*field(1), StandingRow(2, "Sam", 0, 0, dropped)], words)
    assert (words("pic-dropped") in written) == dropped


@pytest.mark.parametrize("dropped", [False, True])
def test_a_latecomer_is_marked_unless_they_are_out(dropped, words, written):
    draw_standings("Cup", [*field(1), StandingRow(2, "Sam", 0, 0, dropped, late=True)], words)
    assert (words("pic-late") in written) != dropped


@pytest.mark.parametrize(("language", "figures"), [("en", {"10", "0.33"}), ("fa", {"۱۰", "۰٫۳۳"})])
def test_figures_have_no_needless_decimals(language, figures, written):
    draw_standings("Cup", [StandingRow(1, "Sam", 10.0, 1 / 3)], Words(language))
    assert figures <= set(written)


def test_standings_with_nobody_and_no_drawable_title_are_still_drawn(written):
    draw_standings("大会", [], ENGLISH, final=True)
    assert {"Standings", "No winner"} <= set(written)
