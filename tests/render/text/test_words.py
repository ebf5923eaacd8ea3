"""Every language says everything, and says it with the values that it is given."""

import re
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from bot.chat.screens.markup import directed
from engine import builtin_cards
from engine.cardfile import phrases
from engine.game.tutorial import Topic
from engine.players.coaching import Motive
from engine.rules.checks import Reason
from render.text.cardguide import effect_examples
from render.text.cardtext import card_line, effect_text
from render.text.words import Words, languages

ROOT = Path(__file__).parents[3]
PACKAGES = ("bot", "render", "engine")


@cache
def messages(language):
    """Each message's variables, by its key."""
    files = list((ROOT / "render" / "text" / "locales" / language).glob("*.ftl"))
    files += [phrases.ENGLISH] if language == "en" else []
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    entries = [entry for entry in parse(source).body if not isinstance(entry, ast.BaseComment)]
    assert [entry.content for entry in entries if isinstance(entry, ast.Junk)] == []
    found = {
        entry.id.name: set(re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end]))
        for entry in entries
    }
    assert len(found) == len(entries), "a key is defined twice"
    return {key: names for key, names in found.items() if not key.startswith("card-name-")}


def values(language):
    """What each message tells. A language may word the short and the full form alike."""
    return {key: names - {"form"} for key, names in messages(language).items()}


@pytest.mark.parametrize("language", languages())
def test_no_translation_is_missing_and_each_takes_the_same_values(language):
    assert values(language) == values("en")


@pytest.mark.parametrize("language", languages())
def test_every_message_can_be_written(language):
    words = Words(language)
    for key, names in messages(language).items():
        assert words(key, **dict.fromkeys(names, 2)).strip()


def test_every_key_that_the_code_names_exists():
    source = "\n".join(p.read_text("utf-8") for d in PACKAGES for p in (ROOT / d).rglob("*.py"))
    used = set(re.findall(r'(?:words|labels|receipt)\(\s*"([\w-]+)"', source))
    used |= {f"refused-{key}" for key in re.findall(r'(?:Refused|Unavailable)\("([\w-]+)"', source)}
    used |= {f"button-{key}" for key in re.findall(r'\bbutton\("([\w-]+)"', source)}
    used |= {f"notice-closed-{key}" for key in re.findall(r'\.close\("(\w+)"', source)}
    used |= {f"cardfile-{key}" for key in re.findall(r'Phrase\("([\w-]+)"', source)}
    used |= {f"illegal-{reason}" for reason in Reason}
    used |= {f"why-{motive}" for motive in Motive} | {f"tutorial-{topic}" for topic in Topic}
    assert len(used) > 200
    assert used - set(messages("en")) == set()


@pytest.mark.parametrize("language", languages())
def test_every_effect_and_built_in_card_has_words(language):
    words = Words(language)
    assert len({effect_text(words, effect) for effect in effect_examples()}) == len(
        effect_examples()
    )
    for card in builtin_cards().cards:
        assert words.card(card) in card_line(words, card)
        assert language not in ("en", "fa") or language in card.name


def test_plurals_follow_the_language():
    assert [Words("en")("vikings", count=n) for n in (1, 2)] == ["1 Viking", "2 Vikings"]


def test_persian_has_its_own_digits_but_a_name_keeps_its():
    words = Words("fa")
    line = words("games-turn", round=12, player=words.foreign("R2D2"))
    assert line == "دور ۱۲، نوبت \u2068R2D2\u2069"


def test_a_persian_line_runs_right_to_left_and_keeps_its_markup_in_front():
    assert (
        directed(Words("fa"), "-# Ali رفت\n\n- دو") == "-# \u2067Ali رفت\u2069\n\n- \u2067دو\u2069"
    )
    assert Words("en").foreign("کوروش") == "\u2068کوروش\u2069"
