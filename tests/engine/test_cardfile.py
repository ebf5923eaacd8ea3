"""Card files as people write them."""

import re

import pytest

from engine import builtin_cards
from engine.cardfile import CardFileError, examine_cards, read_cards
from engine.cards.sets import builtin_toml
from tests.support.positions import CARDS, CARDS_FILE

CLEAN = CARDS_FILE.read_text(encoding="utf-8")
PERSIAN_DIGITS = str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹")


def problems(data):
    with pytest.raises(CardFileError) as caught:
        read_cards(data if isinstance(data, bytes) else data.encode())
    return caught.value.problems


def with_card(fields):
    return f"{CLEAN}\n[[cards]]\n{fields}\n"


def test_the_built_in_set_passes_the_checks_that_others_must():
    assert read_cards(builtin_toml().encode()) == builtin_cards()


SAVED_OTHERWISE = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "UTF-16": CLEAN.encode("utf-16"),
    "curly quotes": re.sub(r'"(.*?)"', r"“\1”", CLEAN).encode(),
    "single curly quotes": re.sub(r'"(.*?)"', r"‘\1’", CLEAN).encode(),
    "half curly quotes": re.sub(r'(clan = )"(.*?)"', r'\1"\2”', CLEAN).encode(),
    "guillemets": re.sub(r'"(.*?)"', r"«\1»", CLEAN).encode(),
    "spaces in fields": re.sub(r"(\w+)_(\w+ =)", r"\1 \2", CLEAN).encode(),
    "direction marks": re.sub(r'"(lore|trade)"', '\u200f"\u200f\\1"', CLEAN).encode(),
    "single quotes": CLEAN.replace('"', "'").encode(),
    "stray spaces": re.sub(r'"(.*?)"', r'" \1 "', CLEAN).replace("\n", " \n\t").encode(),
    "no-break spaces": CLEAN.replace(" = ", "\u00a0=\u00a0").encode(),
    "Persian digits": CLEAN.translate(PERSIAN_DIGITS).encode(),
    "quoted numbers": re.sub(r"cost = (\d)", r'cost = "\1"', CLEAN)
    .translate(PERSIAN_DIGITS)
    .encode(),
    "letter case": re.sub(
        r"\b(cost|true|cards|one_shot|gain_gold|trade|type)\b",
        lambda word: word[0].upper(),
        CLEAN,
    )
    .replace("ONE_SHOT", "One-Shot")
    .encode(),
}


@pytest.mark.parametrize("how", SAVED_OTHERWISE)
def test_a_card_file_reads_as_the_clean_one_does(how):
    assert read_cards(SAVED_OTHERWISE[how]) == CARDS


def test_digits_and_quotes_inside_a_name_are_left_alone():
    cards = read_cards(with_card('name = "“Axe” ۲ # True"').encode())
    assert cards.cards[-1].name == {"en": "“Axe” ۲ # True"}


def test_an_apostrophe_may_stand_inside_single_curly_quotes():
    cards = read_cards(with_card("name = ‘Odin’s Eye’ # his").encode())
    assert cards.cards[-1].name == {"en": "Odin’s Eye"}


def test_every_problem_is_listed_with_its_card_its_field_and_the_nearest_word():
    text = with_card('name = "Axe"\ncots = 1\nclan = "raid"\neffects = [{ type = "gain_glod" }]')
    text += '[[cards]]\nname = "Bow"\ncost = -1\neffects = [{ type = "draw_cards" }]\n'
    assert problems(text.replace("round_limit = 50", "round_limit = 1e9")) == [
        'card 17 (Axe), cots: there is no such field; did you mean "cost"?',
        'card 17 (Axe), clan: "raid" is not known; did you mean "raiding"?',
        'card 17 (Axe), effects 1, type: "gain_glod" is not known; did you mean "gain_gold"?',
        "card 18 (Bow), cost: should be a whole number from 0 to 99, not -1",
        "card 18 (Bow), effects 1, amount: is missing",
        "round_limit: should be a whole number from 2 to 200, not 1000000000",
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        (with_card('name = "farm"'), "is also the name of"),
        (with_card('name = "X"\nid = "farm"'), "already taken"),
        (with_card('name = "X"\nid = "harbour"'), "already taken"),
        (with_card('name = "X"\nbasic = true\nclan = "lore"'), "a basic card has no clan"),
        (with_card('name = "X"\nneeds_viking = true'), "needs_viking"),
        (
            with_card('name = "X"\nkind = "one_shot"\neffects = [{type = "guard"}]'),
            "stays in front",
        ),
        (with_card(f'name = "{"X" * 33}"'), "1 to 32 characters"),
        (with_card('name = { english = "X" }'), "not a language code"),
        (with_card('name = "X"\ncost = true'), "whole number"),
        (with_card('name = "Long House"'), "is also the name of"),
        (with_card('name = "\u200b"'), "at least one letter"),
        (with_card(f'name = "X"\nbasic = 0x{"f" * 5000}'), "true or false"),
        (with_card("name = X"), "words need quotes"),
        (with_card("cost = 1"), "name: is missing"),
        (CLEAN.replace("basic = true", ""), "opening hands need 8 copies"),
        (CLEAN.replace('starter = "trade_ship"', 'starter = "trade_shop"'), '"trade_ship"?'),
        (with_card('name = "X"\ncost = 1\ncots = 2'), "no such field; use one of: art, basic"),
        (CLEAN.replace("deck = 14", "deck = 900"), "the deck needs 900"),
        (CLEAN.replace("[4, 3]", "[4]"), "should have 2 numbers"),
        (CLEAN.replace("format = 1", "format = 2"), "newer version"),
        ("", "there are none"),
        ("cards = [1]", "should be a table"),
        (CLEAN.encode("cp1256", errors="replace"), "not UTF-8"),
        (b"#" * 1_000_001, "larger than the limit"),
        ('[[cards]]\nname = "X"\n' * 501, "the limit is 500"),
        ("a = " + "[" * 50_000, "nested too deeply"),
        ("a." * 200_000 + "a = 1", "nested too deeply"),
        ('"a".' * 20_000 + '"a" = 1', "nested too deeply"),
        ("[" + "‘a’ . " * 20_000 + "a]", "nested too deeply"),
        ('a = """\\""" """\n' + "'a'." * 20_000 + "a = 1", "nested too deeply"),
        ("".join(f"k{n}.a.b.c.d=1\n" for n in range(20_000)), "more tables"),
        (with_card('name = "X"\nclan = "red"'), "use one of: lore, raiding, settling, trade"),
        (with_card('name = "X"\nclan = "trading"'), 'did you mean "trade"'),
        (with_card('name = "X\\u001b[2J"\n"\\u009b" = 1'), "(X\\u001b[2J), \\u009b: there"),
        ("a = " + "9" * 50_000, "too long a number"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_an_unsound_file_is_refused_with_the_cause(text, problem):
    assert problem in "\n".join(problems(text))


def test_an_unknown_illustration_gets_the_nearest():
    found = examine_cards(CLEAN.replace('art = "raven"', 'art = "ravn"').encode(), art=["raven"])
    assert 'art: "ravn" is not known; did you mean "raven"' in str(found.problems)
