import pytest
from msgspec.structs import replace

from render.pictures import can_draw
from render.pictures.type.fitting import LINE_SPACING, TextStyle, fit_line, fit_paragraph, wrap
from render.pictures.type.names import card_name, cut_to_fit, player_name
from render.pictures.type.shaping import Face, has_glyph, line_mask, line_width
from render.text.plaintext import HALF_SPACE, isolate, tidy
from render.text.words import Words
from tests.support.positions import CARDS

ENGLISH = Words("en")


def blots(text, face):
    """How many stretches of ink a line has, with clear columns between them."""
    columns, _ = line_mask(text, face, 80, True).point(lambda v: v > 127).getprojection()
    return len("".join(map(str, columns)).replace("0", " ").split())


@pytest.mark.parametrize("face", Face)
def test_persian_letters_join_except_at_a_half_space(face):
    assert blots("سلمه", face) == 1
    assert blots(f"سل{HALF_SPACE}مه", face) == 2


def test_brackets_face_inward_in_persian():
    def opens_rightward(rtl):
        mask = line_mask("(", Face.BOLD, 40, rtl)
        waist = mask.crop((0, 40, mask.width, 41)).getbbox()
        return waist[0] < mask.width - waist[2]

    assert opens_rightward(rtl=False)
    assert not opens_rightward(rtl=True)


def test_the_fonts_have_every_letter_of_our_own_words(words):
    text = words("pic-motto") + words("pic-key-cost") + words.number(1234567890) + "…−×’·"
    assert [char for char in text if not has_glyph(char)] == []


def test_a_long_line_shrinks_before_it_is_cut():
    text, size = fit_line("Bahram the Bold", TextStyle(40), 240, False)
    assert text == "Bahram the Bold"
    assert size < 40


def test_a_line_that_cannot_shrink_enough_is_cut_to_fit():
    text, size = fit_line("W" * 32, TextStyle(40), 240, False)
    assert text.endswith("W…")
    assert 200 < line_mask(text, Face.BOLD, size, False).width <= 240


def test_a_paragraph_fits_its_box_with_every_word():
    text = "take 9 Vikings from an opponent, " * 4 + "and act again"
    lines, size = fit_paragraph(text, TextStyle(32), 340, 140, False)
    assert " ".join(lines) == text
    assert len(lines) * size * LINE_SPACING <= 140
    assert all(line_width(line, Face.BOLD, False) * size <= 340 for line in lines)


def test_a_line_never_ends_between_a_number_and_what_it_counts():
    lines, _ = fit_paragraph("Gain ۱ Viking", TextStyle(32), 140, 200, False)
    assert lines == ["Gain", "۱ Viking"]


def test_a_number_that_ends_a_clause_stays_with_its_verb():
    lines = wrap("or draw 1, then draw 2", lambda line: False)
    assert lines == ["or", "draw 1,", "then", "draw 2"]


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("@everyone", "@everyone"),
        ("**_x_**", "**_x_**"),
        ("\u202eEric\n", "Eric"),
        ("𝓔𝓻𝓲𝓬", "Eric"),
        ("Eric 🪓", "Eric"),
        ("Юля Ελένη", "Юля Ελένη"),
        (f"علی{HALF_SPACE}رضا", f"علی{HALF_SPACE}رضا"),
        ("???", "???"),
    ],
)
def test_a_name_is_drawn_as_plain_text(name, drawn):
    assert player_name(name, 1, ENGLISH) == isolate(drawn)


@pytest.mark.parametrize("name", ["", " ", "😀🪓", "[龍]", "\u200b\u202e", "\u034f", "\ud800"])
def test_a_name_with_nothing_to_draw_becomes_the_seat(name):
    assert player_name(name, 1, ENGLISH) == "Player 2"


def test_a_name_cut_for_a_sentence_stays_isolated():
    cut = cut_to_fit(player_name("W" * 32, 0, ENGLISH), 44, 200, True)
    assert cut.startswith("\u2068W")
    assert cut.endswith("…\u2069")


def test_a_card_name_that_no_font_has_gives_way_to_another_and_then_to_the_id():
    ship = CARDS["trade_ship"]
    assert card_name(replace(ship, name={"en": "船", "sv": "Båt"}), ENGLISH) == isolate("Båt")
    assert card_name(replace(ship, id="big_boat", name={"en": "船"}), ENGLISH) == isolate(
        "Big Boat"
    )


@pytest.mark.parametrize(
    "name", ["Sam 🎲", "🎲🎲 Al 🎲🎲", "کوروش", "007", "???", "𝓔𝓻𝓲𝓬", "彡Sam彡", "Sam (2)", "(Sam)"]
)
def test_a_name_that_keeps_most_of_its_letters_can_be_drawn(name):
    assert can_draw(name)


@pytest.mark.parametrize(
    "name", ["민수99", "민수1999", "さくら2", "ᗩᔕTᖇIᗪ", "นภา", "นภา (computer)", "🎲", "[龍]", ""]
)
def test_a_name_that_the_fonts_mostly_lose_cannot_be_drawn(name):
    assert not can_draw(name)
    assert player_name(name, 1, ENGLISH) == "Player 2"


@pytest.mark.parametrize("width", [130, 300])
@pytest.mark.parametrize("note", [" (2)", " (computer)", " (آسان)"])
@pytest.mark.parametrize("name", ["Bartholomew the Magnificent" * 3, "کوروش بزرگ هخامنشی پادشاه"])
def test_a_shortened_name_keeps_its_last_parenthesis(name, note, width, words):
    text, size = fit_line(player_name(name + note, 0, words), TextStyle(40), width, words.rtl)
    assert tidy(text).startswith(name[:3])
    assert text.rstrip("\u2069").endswith(f"…{note}")
    assert line_width(text, Face.BOLD, words.rtl) * size <= width
