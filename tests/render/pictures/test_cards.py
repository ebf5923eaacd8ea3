import re
from importlib.resources import files

import pytest
from msgspec.structs import replace

from engine import builtin_cards
from engine.cards import Card, Clan, Kind
from engine.cards.effects import GoldPer, GoldWhen, Per, TakeVikings
from render.pictures import art_names, draw_card
from render.pictures.cards.full import card_face
from render.text.words import Words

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
