import re
from importlib.resources import files
from typing import get_args

import pytest
from msgspec.structs import replace

from engine import builtin_cards
from engine.cards import Card, Clan, Kind
from engine.cards.effects import AnyEffect, GainGold, GoldPer, GoldWhen, PayGold, Per, TakeVikings
from render.pictures import art_names, draw_card, draw_key
from render.pictures.cards.abilities import EFFECT_MARKS, card_marks, effect_marks, marks_image
from render.pictures.cards.full import card_face
from render.pictures.drawing.geometry import Box
from render.pictures.symbols import tokens as symbols
from render.text.words import Words
from tests.support.positions import CARDS

ENGLISH = Words("en")
PLAIN = Card("plain", {"en": "Plain"}, clan=Clan.LORE)
OVERLOADED = Card(
    "overloaded",
    {"en": "W" * 32},
    cost=99,
    points=99,
    hand_points=99,
    kind=Kind.LOCATION,
    needs_viking=True,
    effects=(GoldPer(9, Per.CLAN), TakeVikings(9), GoldWhen(9, "discard")),
)


def test_every_effect_has_its_symbols():
    assert set(EFFECT_MARKS) == set(get_args(AnyEffect))


def test_everything_that_can_be_counted_or_rewarded_looks_different():
    deeds = [GoldWhen(1, deed) for deed in ("buy", "play", "discard")]
    effects = [GoldPer(1, per) for per in Per] + deeds
    assert len({tuple(effect_marks(effect)) for effect in effects}) == len(effects)


def test_the_price_of_an_ability_comes_first():
    card = replace(PLAIN, needs_viking=True, effects=(GainGold(5), PayGold(2)))
    assert [(mark.symbol, mark.amount) for mark in card_marks(card)] == [
        (symbols.VIKING, None),
        (symbols.COIN, 2),
        (symbols.YIELDS, None),
        (symbols.COIN, 5),
    ]


def test_the_longest_ability_shrinks_to_its_room(words):
    image = marks_image(card_marks(OVERLOADED), Box(0, 0, 130, 40), words)
    assert 110 < image.width <= 130


def test_every_built_in_card_has_an_illustration_of_its_own():
    arts = [card.art for card in builtin_cards().cards]
    assert len(set(arts)) == len(arts)
    assert set(arts) <= set(art_names())


def test_every_icon_is_credited_to_its_author():
    credits = (files("render") / "assets" / "CREDITS.md").read_text(encoding="utf-8")
    assert tuple(sorted(re.findall(r"^\| `([a-z-]+)` \| \w", credits, re.M))) == art_names()


@pytest.mark.parametrize("art", ["no-such-icon", "../fonts/NarTitle", ""])
def test_unknown_art_is_drawn_as_the_clans_default(art):
    assert draw_card(replace(PLAIN, art=art), ENGLISH) == draw_card(PLAIN, ENGLISH)


@pytest.mark.parametrize(
    "change",
    [{"cost": 1}, {"points": 1}, {"hand_points": 1}, {"art": "raven"}, {"kind": Kind.LOCATION}],
)
def test_a_face_shows_every_property(change):
    assert card_face(replace(PLAIN, **change), ENGLISH, 190) != card_face(PLAIN, ENGLISH, 190)


def test_the_cost_is_top_left_in_every_language(words):
    cheap, dear = (card_face(replace(PLAIN, cost=cost), words, 380) for cost in (1, 2))
    assert cheap.crop((0, 0, 100, 100)) != dear.crop((0, 0, 100, 100))
    assert cheap.crop((100, 0, 380, 520)) == dear.crop((100, 0, 380, 520))


@pytest.mark.parametrize(("width", "height"), [(76, 104), (760, 1040)])
def test_a_face_can_be_had_at_any_size(words, width, height):
    face = card_face(OVERLOADED, words, width)
    assert face.size == (width, height)
    assert face.getpixel((0, 0))[3] == 0


def test_the_key_explains_only_the_effects_in_the_card_set(words):
    bare = replace(CARDS, cards=(PLAIN,), harbour=None)
    assert len(draw_key(bare, words).data) < len(draw_key(CARDS, words).data)
