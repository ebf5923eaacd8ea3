import re

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from engine import Activate, Buy, Play, builtin_cards, view
from engine.cards import Card, Clan, Kind, SetBonuses
from engine.cards.effects import (
    AnyEffect,
    DrawCards,
    GainVikings,
    GoldPer,
    OneOf,
    PayCard,
    Per,
    PointsPerRival,
    RecoverCard,
    TakeGoldPer,
)
from engine.rules.events import Ending
from engine.rules.position import Turn
from render.pictures import draw_board, draw_hand, draw_panel
from render.pictures.cards.compact import ART_HEIGHT, CardState, compact_card
from render.pictures.panel.offers import hand_offers, market_offers
from render.text.cardguide import effect_examples
from render.text.cardtext import short_parts
from render.text.words import Words
from tests.render.pictures.support import ENGLISH, NAMES, ending_of, holding, on_a_phone, opened
from tests.support.card_sets import random_set
from tests.support.positions import CARDS, after, cards_with, player, position, random_game
from tests.support.questions import with_effects

SAGA = builtin_cards("saga")


def panel(game, words=ENGLISH, seat=0, **options):
    return draw_panel(view(game, seat), NAMES[: len(game.players)], words, **options)


def saga(**own):
    return position(cards=SAGA, **own)


def offering(cards, **own):
    return replace(position(**own), market=(*cards, *[None] * 6)[:6])


def letters(text):
    return set(re.findall(r"\w+", text))


def test_every_built_in_card_is_told_whole_in_type_that_a_phone_can_show(cards, words, written):
    for start in range(0, len(cards.cards), 6):
        picture = panel(offering(cards.cards[start : start + 6]), words)
    assert on_a_phone(picture, min(written.values())) >= 10.5
    assert [line for line in written if "…" in line] == []
    wording = " ".join(part for card in cards.cards for part in short_parts(words, card))
    assert letters(wording) <= letters(" ".join(written))
    assert {words.card(card) for card in cards.cards} <= set(written)


@pytest.mark.parametrize("players", [2, 4])
def test_the_rest_of_a_late_panel_is_as_legible(players, words, written):
    game = replace(ending_of(players), over=False)
    picture = panel(game, words, since=len(game.history) - players)
    assert on_a_phone(picture, min(written.values())) >= 10.5


def test_a_usual_panel_is_short_enough_for_a_desktop_to_show_it_no_smaller(words):
    own = {"hand": ["throne", "shield", "shield"], "front": ["trade_ship", "farm", "wharf"]}
    picture = panel(saga(others=[player()] * 3, market=["dragon"] * 3 + ["mint"] * 3, **own), words)
    assert on_a_phone(picture, opened(picture).height) <= 350


def test_it_has_every_players_figures_the_round_and_the_deck(written):
    rival = replace(player(gold=37, vikings=12, front=["farm"] * 3), hand=(CARDS["farm"],) * 19)
    game = replace(position(gold=41, vikings=23, others=[player(), rival]), round=14)
    panel(game)
    theirs = {"کوروش", "37", "12", "19", "3/8", str(view(game).score(2).total)}
    assert theirs | {"Bahram", "You", "41", "23", "0/8", "Round 14", "Deck 9"} <= set(written)


def test_no_other_players_hand_can_change_it():
    secret = next(card.id for card in CARDS.cards if card.hand_points)
    one, other = (position(hand=["farm"], others=[player(hand=[c])]) for c in (secret, "attack"))
    assert panel(one) == panel(other)
    assert panel(one, seat=1) != panel(other, seat=1)


def test_an_onlooker_has_no_panel():
    with pytest.raises(ValueError, match="no panel"):
        draw_panel(view(position()), NAMES[:2], ENGLISH)


@pytest.mark.parametrize(
    "change",
    [
        {"cost": 1},
        {"points": 9},
        {"art": "raven"},
        {"clan": Clan.LORE},
        {"kind": Kind.LOCATION},
        {"kind": Kind.ONE_SHOT},
        {"hand_points": 2},
    ],
    ids=str,
)
def test_a_card_shows(change):
    card = Card("plain", {"en": "Plain"}, art="boar")
    assert panel(offering([replace(card, **change)], gold=9)) != panel(offering([card], gold=9))


@pytest.mark.parametrize(
    "change",
    [{"to_move": 1}, {"ending": Ending.DECK}, {"cards": replace(CARDS, sets=SetBonuses())}],
    ids=str,
)
def test_the_panel_shows(change):
    game = position(front=["farm"])
    assert panel(replace(game, **change)) != panel(game)


def test_a_card_is_worth_what_it_would_add_with_sets_and_other_cards(written):
    panel(saga(front=["merchant", "raider", "raven"], market=["throne"] + [None] * 5))
    assert f"+{3 + 3 + SAGA.sets.each_clan}" in written
    offers = market_offers(view(saga(front=["village"]), 0), 0, ENGLISH, ())
    assert offers[0].worth == SAGA["farm"].points + 1


def test_a_discount_lowers_the_price_that_is_shown():
    offer = market_offers(view(saga(front=["forge"], gold=1), 0), 0, ENGLISH, ())[0]
    assert (offer.price, offer.obstacle) == (SAGA["farm"].cost - 1, "Need 1🪙 more")


@pytest.mark.parametrize("to_move", [0, 1])
@pytest.mark.parametrize(
    ("own", "reason"),
    [
        ({"gold": 0}, f"Need {CARDS['longhouse'].cost}🪙 more"),
        ({"gold": 9, "vikings": 0}, "Need a Viking"),
        ({"gold": 9, "front": ["farm"] * 8}, "No room in front"),
        ({"gold": 9}, ""),
    ],
)
def test_a_card_out_of_reach_says_why_in_turn_and_out_of_it(own, reason, to_move):
    game = replace(position(hand=["longhouse"], **own), to_move=to_move)
    assert hand_offers(view(game, 0), 0, ENGLISH)[0].obstacle == reason


@pytest.mark.parametrize(
    ("game", "note"),
    [
        (position(gold=9, hand=["attack"], others=[player(front=["palisade"])]), "Nobody to rob"),
        (position(gold=9, hand=["farm"], vikings=1), "Your last Viking"),
        (position(gold=9, hand=["farm"], front=["farm"] * 7), "Triggers the end"),
    ],
)
def test_a_card_in_hand_has_its_note_in_its_players_turn(game, note, written):
    panel(replace(game, to_move=1))
    assert note not in written
    panel(game)
    assert note in written


def test_with_only_a_free_discard_left_no_card_is_said_to_lack_a_target():
    turn = Turn(actions=0, extra_discards=1, begun=True)
    game = replace(position(gold=9, hand=["attack"]), turn=turn)
    assert hand_offers(view(game, 0), 0, ENGLISH)[0].obstacle == ""


def test_copies_are_counted(written):
    cards = cards_with("farm", name={"en": "W" * 32})
    panel(position(hand=["farm", "attack", "farm"], cards=cards))
    assert "×2" in written


@pytest.mark.parametrize("hand", [[], ["crown"], ["crown", "seer", "norns"]])
def test_cards_in_front_are_named_with_their_lasting_effects_summed(hand, written):
    panel(saga(front=["trade_ship", "mint", "lookout"], hand=hand, market=(None,) * 6))
    assert {"Trade Ship", "Mint", "Lookout", "+3", "each turn", "+10", "+4"} <= set(written)
    assert not any("+2 Vikings" in line for line in written)  # Lookout's, when it was played


@pytest.mark.parametrize("hand", [[], ["shield"], ["shield", "scout"]])
def test_an_effect_with_no_room_beside_the_hand_is_told_under_it(hand, written):
    panel(saga(front=["trade_ship", "amulet", "longhouse"], hand=hand, market=(None,) * 6))
    assert {"turn", "discard", "played"} <= letters(" ".join(written))
    assert not any("…" in line for line in written)


def test_cards_in_front_fill_the_room_beside_the_hand_before_any_go_under_it():
    def height(*front):
        return opened(panel(saga(gold=9, hand=["shield"], front=front))).height

    many = ["trade_ship", "holy_oak", "amulet", "white_stag", "jeweller", "raider"]
    assert height() == height(*many[:3]) < height(*many) <= height() + 50


def test_the_last_round_is_marked_beside_the_deck(words, written):
    game = replace(ending_of(2), over=False)
    panel(game, words)
    assert {words("pic-last-round"), words("pic-deck", count=len(game.deck))} <= set(written)


def test_it_points_out_what_changed_since_a_given_event(written):
    game = after(position(gold=20, hand=["farm"], others=[player(gold=20)]), Play("farm"), Buy(0))
    panel(game, since=2)
    assert {"−1", "+1"}.isdisjoint(written)
    assert panel(game) == panel(game, since=1) != panel(game, since=2)
    panel(game, since=0)
    assert {"−1", "+1", f"−{CARDS['farm'].cost}"} <= set(written)


def asked(*effects, **changes):
    """Seat 0 has just activated a Farm with these effects."""
    own = {"front": ["farm"], "hand": ["attack"], "gold": 9}
    game = position(cards=with_effects(farm=effects), market=["raven"] * 6, **own)
    return after(replace(game, **changes), Activate("farm"))


@pytest.mark.parametrize(
    ("effect", "question"),
    [
        (PayCard(), "Choose a card to discard"),
        (OneOf((GainVikings(2), DrawCards(1))), "Choose: +2 Vikings, or draw 1"),
    ],
)
def test_a_question_is_put_to_its_player_alone(effect, question, written):
    game = asked(effect)
    panel(game, seat=1)
    assert question not in written
    panel(game)
    assert {question, "Raven"} <= set(written)


def test_the_discard_pile_takes_the_markets_place_while_a_card_is_chosen_from_it(words, written):
    picture = panel(asked(RecoverCard(), discards=(CARDS["longhouse"], CARDS["palisade"])), words)
    assert {words("pic-discards"), words.card(CARDS["longhouse"])} <= set(written)
    assert words.card(CARDS["raven"]) not in written
    assert on_a_phone(picture, min(written.values())) >= 10.5


def test_a_hand_of_any_size_is_drawn_within_a_bound(written):
    assert opened(panel(holding(500))).size == opened(panel(holding(19))).size
    assert {f"Card {number}" for number in range(18)} | {"and 494 more"} <= set(written)
    assert "Card 18" not in written


def test_copies_leave_room_for_every_built_in_name(cards, words, written):
    for card in cards.cards:
        compact_card(CardState(card, ("",), 0, copies=2), words, ART_HEIGHT, 200)
    assert {words.card(card) for card in cards.cards} <= set(written)


def test_every_kind_of_effect_fits_a_card_in_legible_type(words, written):
    effects = convert(to_builtins(effect_examples()), list[AnyEffect])
    cards = [Card(f"c{n}", {"en": "C"}, effects=(e,)) for n, e in enumerate(effects)]
    for start in range(0, len(cards), 6):
        picture = panel(offering(cards[start : start + 6]), words)
    assert on_a_phone(picture, min(written.values())) >= 10.5


def test_a_hosts_longest_card_takes_no_more_room_than_five_lines(words, written):
    effects = (GoldPer(9, Per.SETTLING), TakeGoldPer(9, Per.LOCATION), PointsPerRival(9, Per.CLAN))
    longest = Card("long", {"en": "W" * 32}, 99, 99, 99, needs_viking=True, effects=effects)
    long, plain = (
        opened(panel(offering([card]), words))
        for card in (longest, replace(CARDS["farm"], cost=99, effects=()))
    )
    assert long.height - plain.height <= 4 * 36
    assert any(line.startswith("WW") and line.endswith("…") for line in written)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_any_legal_set_is_drawn_through_a_whole_game(seed, words):
    positions, _ = random_game(2 + seed % 3, seed, random_set(seed))
    for game in positions[:: max(1, len(positions) // 20)]:
        seen, names = view(game, game.to_move), NAMES[: len(game.players)]
        for picture in (
            draw_panel(seen, names, words, max(0, len(game.history) - 4)),
            draw_board(seen, names, words),
            draw_hand(seen, names[0], words),
        ):
            assert on_a_phone(picture, opened(picture).height) < 640


def test_persian_has_no_english_and_no_bar(written):
    names = ["آزاده", "بهرام"]
    draw_panel(view(replace(ending_of(2), over=False), 0), names, Words("fa"), 0)
    assert [line for line in written if re.search(r"[A-Za-z0-9|/]", line)] == []
