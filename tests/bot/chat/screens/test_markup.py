"""Persian in a client that lays everything out left to right."""

import re

import pytest
from markdown_it import MarkdownIt

from bot.chat.screens import markup
from harness.simulated import buttons_of, menus_of
from render.text.words import languages
from tests.render.text.test_words import messages

MARKDOWN = MarkdownIt()
RIGHT_TO_LEFT = re.compile("\u2067.*\u2069")


@pytest.mark.parametrize("value", ["مزرعه", "«مزرعه»", "\u2068Farm!\u2069", "\\*Farm\\_"])
@pytest.mark.parametrize("language", languages())
def test_bold_never_shows_as_asterisks(language, value):
    words, raw = markup.for_messages(language), []
    for key, names in messages(language).items():
        if key.startswith("cardfile-"):
            continue  # they have no markup, and some take only numbers
        text = markup.directed(words, words(key, **dict.fromkeys(names, value)))
        if "**" in text and "**" in MARKDOWN.render(text):
            raw.append(key)
    assert raw == []


@pytest.mark.parametrize(
    ("text", "wrapped"),
    [
        ("۳. مزرعه؛ ۱ طلا", True),
        ("\u2068Astrid\u2069؛ ۵ مهره", True),
        ("نوبت من", False),
        ("Target \u2068کوروش\u2069", False),
        ("\u2068کوروش\u2069 · 5 Vikings", False),
    ],
)
def test_a_label_of_several_persian_parts_is_made_to_run_right_to_left(text, wrapped):
    assert markup.label(text) == (f"\u2067{text}\u2069" if wrapped else text)
    assert len(markup.label(text * 30)) <= 100


async def test_persian_menus_buttons_and_suggestions_run_right_to_left(world):
    first, *_ = await world.game(3, language="fa")
    await world.arrange(gold=9, hand=["attack"])
    targets = buttons_of(await first.tap("بازی: حمله"))[:2]
    options = menus_of(await first.command("settings"))[0].options
    labels = [*(each.label for each in (*targets, *options)), *await first.suggestions("buy")]
    assert all(RIGHT_TO_LEFT.fullmatch(label) for label in labels)


@pytest.mark.parametrize(
    ("seconds", "written"),
    [(5, "۱ دقیقه"), (299, "۵ دقیقه"), (3600, "۶۰ دقیقه"), (86400, "۲۴ ساعت"), (604800, "۷ روز")],
)
def test_a_persian_deadline_is_in_persian_words_with_the_time_of_day(seconds, written):
    persian, english = (
        markup.moment(markup.for_messages(language), 1000 + seconds, 1000)
        for language in ("fa", "en")
    )
    assert persian == f"{written} دیگر، ساعت \u2066<t:{1000 + seconds}:t>\u2069"
    assert english == f"<t:{1000 + seconds}:R>"


@pytest.mark.parametrize("language", languages())
def test_no_message_lets_an_amount_wrap_away_from_its_unit(language):
    words = markup.for_messages(language)
    units = "|".join(
        words(key, count=1).split()[1] for key in ("gold", "vikings", "points", "cards")
    )
    text = "\n".join(
        words(key, **dict.fromkeys(names, 2)) for key, names in messages(language).items()
    )
    breakable = re.compile(rf"\d(?: (?:more )?(?:{units})|🪙)")
    assert breakable.search(text)
    assert breakable.findall(markup.directed(words, text)) == []


def test_a_command_keeps_its_order_in_a_persian_line():
    text = markup.directed(markup.for_messages("fa"), "با `/nar new cards:` بساز")
    assert "\u2066`/nar new cards:`\u2069" in text


def test_persian_has_no_bar_which_would_read_as_a_digit():
    words = markup.for_messages("fa")
    said = (words(key, **dict.fromkeys(names, 2)) for key, names in messages("fa").items())
    assert [sentence for sentence in said if "|" in sentence] == []
