import pytest
from msgspec.structs import replace
from PIL import ImageChops

from engine import Buy, view
from engine.cards import Clan, Kind
from engine.rules.events import Ending
from render.pictures import draw_board
from render.pictures.board import seats
from render.pictures.cards.chips import tile
from render.text.words import Words
from tests.render.pictures.support import (
    AWKWARD_NAMES,
    ENGLISH,
    NAMES,
    ending_of,
    on_a_phone,
    opened,
)
from tests.support.positions import CARDS, after, player, position


def board(game, words=ENGLISH, names=NAMES, **options):
    return draw_board(view(game), names[: len(game.players)], words, **options)


def table(players, **own):
    return position(others=[player()] * (players - 1), **own)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_late_board_is_legible_on_a_phone_and_a_desktop(players, words, written):
    picture = board(replace(ending_of(players), over=False), words, since=0)
    assert on_a_phone(picture, min(written.values())) >= 10.5
    assert on_a_phone(picture, opened(picture).height) <= 300
    assert [line for line in written if "…" in line] == []


def test_every_card_is_named_in_full_in_the_narrowest_place(cards, words, written):
    game = table(4)
    for start in range(0, len(cards.cards), 32):
        fronts = (cards.cards[at : at + 8] for at in range(start, start + 32, 8))
        players = tuple(replace(player(), front=front) for front in fronts)
        picture = board(replace(game, players=players), words)
    assert on_a_phone(picture, min(written[words.card(card)] for card in cards.cards)) >= 10.5


@pytest.mark.parametrize(
    "change", [{"name": {"en": "Field"}}, {"clan": Clan.LORE}, {"kind": Kind.PERMANENT}], ids=str
)
def test_a_card_in_front_shows(change):
    card = replace(CARDS["farm"], kind=Kind.LOCATION)
    before, after = (tile(c, 1, ENGLISH, (197, 100)) for c in (card, replace(card, **change)))
    assert before.tobytes() != after.tobytes()


def test_each_player_has_their_own_amounts_cards_in_front_and_score(written):
    last = replace(player(gold=37, vikings=12, front=["farm"]), hand=(CARDS["farm"],) * 19)
    board(position(front=["farm"] * 5, others=[player(), player(), last]))
    score = 12 + CARDS["farm"].points
    assert {"37", "12", "19", str(score), "5/8", "0/8", "1/8", *NAMES} <= set(written)


@pytest.mark.parametrize(
    "change",
    [
        {"to_move": 1},
        {"round": 7},
        {"ending": Ending.DECK},
        {"over": True},
        {"deck": ()},
        {"market": (None,) * 6},
    ],
    ids=str,
)
def test_the_board_shows(change):
    game = position(front=["farm"])
    assert board(replace(game, **change)) != board(game)


def test_the_round_limit_is_shown_once_it_is_near(written):
    limit = CARDS.round_limit
    board(position())
    board(replace(position(), round=limit - 1))
    assert {"Round 1", f"Round {limit - 1}/{limit}"} <= set(written)


def test_a_player_who_cannot_be_robbed_has_a_padlock():
    guard = CARDS["palisade"]
    games = (
        position().with_player(0, replace(player(), front=(card,)))
        for card in (guard, replace(guard, effects=()))
    )
    assert len({board(game) for game in games}) == 2


def test_cards_in_front_show_what_they_score_in_this_game(cards, monkeypatch):
    shown = []

    def recording(card, points, *rest):
        shown.append(points)
        return tile(CARDS["farm"], points, *rest)

    monkeypatch.setattr(seats, "tile", recording)
    shifting = tuple(card for card in cards.cards if card.lasting and not card.one_shot)
    for start in range(0, len(shifting), 8):
        own = replace(player(gold=9), front=shifting[start : start + 8])
        game = position(cards=cards, market=(None,) * 6, deck=()).with_player(0, own)
        shown.clear()
        board(game)
        assert sum(shown) == view(game).score(0).front


def test_the_board_points_out_the_last_event_unless_told_otherwise():
    game = after(position(gold=9), Buy(0))
    assert board(game) == board(game, since=0) != board(game, since=1)


def test_the_board_gives_away_no_hand_points():
    secret = next(card.id for card in CARDS.cards if card.hand_points)
    seen = view(position(hand=[secret]), 0)
    assert draw_board(seen, NAMES[:2], ENGLISH) == board(position(hand=["farm"]))


def test_a_computers_level_gives_way_before_its_name_does(written):
    board(table(3), names=["Bjorn (normal)", "Ragnhild the Red (normal)", "Ulf"])
    assert {"Bjorn’s turn", "Bjorn (normal)", "Ragnhild the Red"} <= set(written)


def test_names_that_only_their_numbers_tell_apart_keep_them(written):
    board(table(2), names=[f"{'W' * 20} ({number})" for number in (1, 2)])
    assert {line[-5:] for line in written if line.startswith("W")} >= {"… (1)", "… (2)"}


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_any_name_keeps_to_its_own_part_of_the_row(name, words):
    game = replace(table(2), to_move=1)
    plain, awkward = (opened(board(game, words, [first, "B"])) for first in ("A", name))
    left, top, right, bottom = ImageChops.difference(plain, awkward).getbbox()
    assert (plain.width - left if words.rtl else right) <= plain.width / 3 + 4
    assert bottom - top <= 46


def test_huge_amounts_and_long_names_are_drawn_together(words, written):
    rich = player(gold=12345, vikings=123, front=["farm"] * 8)
    picture = board(replace(position(), players=(rich,) * 4), words, ["W" * 32 + " (computer)"] * 4)
    assert words.number(12345) in written
    assert on_a_phone(picture, written[words.number(123)]) >= 10.5


def test_a_score_below_zero_keeps_its_sign_on_the_left(words, written):
    cursed = replace(player(vikings=0), front=(replace(CARDS["farm"], points=-3),))
    board(table(3).with_player(0, cursed), words)
    assert f"−{words.number(3)}" in written


def test_a_callers_markup_escaping_is_not_drawn():
    escaping = Words("en", lambda text: f"\\{text}")
    assert board(position(), escaping) == board(position())
