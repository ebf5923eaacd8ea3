"""Persian in a client that lays everything out left to right."""

import re

import pytest
from markdown_it import MarkdownIt

from bot.chat.screens import markup
from harness.simulated import buttons_of, menus_of
from render.text.words import languages
from tests.render.text.test_words import messages

RIGHT_TO_LEFT = re.compile("\u2067.*\u2069")


@pytest.mark.parametrize("value", ["مزرعه", "«مزرعه»", "\u2068Farm!\u2069", "\\*Farm\\_"])
@pytest.mark.parametrize("language", languages())
def test_bold_never_shows_as_asterisks(language, value):
    words, raw = markup.for_messages(language), []
    for key, names in messages(language).items():
        text = markup.directed(words, words(key, **dict.fromkeys(names, value)))
        if "**" in text and "**" in MarkdownIt().render(text):
            raw.append(key)
    assert raw == []


@pytest.mark.parametrize(
    ("text", "wrapped"),
    [
        ("۳. مزرعه | ۱ طلا", True),
        ("\u2068Astrid\u2069 | ۵ مهره", True),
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
    targets = buttons_of(await first.tap("بازی کردن حمله"))[:2]
    options = menus_of(await first.command("settings"))[0].options
    labels = [*(each.label for each in (*targets, *options)), *await first.suggestions("buy")]
    assert all(RIGHT_TO_LEFT.fullmatch(label) for label in labels)
