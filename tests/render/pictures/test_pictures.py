import io
from functools import partial

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from engine import Buy, builtin_cards, view
from engine.cards import Clan, Kind, SetBonuses
from engine.cards.effects import GainGold
from engine.game.state import HARBOUR_PLACE, ActionKind, Ending, Event, Turn
from render.pictures import KeyPart, draw_banner, draw_board, draw_final, draw_hand, draw_key
from render.pictures.board import seats
from render.pictures.cards.tiles import tile_piece
from render.pictures.drawing.caches import lettering, parts, pieces
from render.text.plaintext import tidy
from render.text.words import Words
from tests.support.positions import CARDS, after, player, position, random_game

NAMES = ["Astrid", "Bahram", "کوروش", "Sigrid"]
AWKWARD_NAMES = ["W" * 32, "😀", "\u202e**_x_** @everyone", "﷽" * 32]
ENGLISH = Words("en")
FRAME = (1200, 764)  # 11:7


def opened(picture):
    return Image.open(io.BytesIO(picture.data)).convert("RGB")


def board(game, words=ENGLISH, names=NAMES, **options):
    return draw_board(view(game), names[: len(game.players)], words, **options)


def hand(game, words=ENGLISH):
    return draw_hand(view(game, 0), "Astrid", words)


def holding(count):
    """A game in which seat 0 holds so many different cards."""
    cards = [replace(CARDS["farm"], id=f"c{n}", name={"en": f"Card {n}"}) for n in range(count)]
    return position().with_player(0, replace(player(gold=1), hand=tuple(cards)))


def ended(*players):
    return view(replace(position(), players=players, over=True, ending=Ending.DECK))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_is_drawn_from_opening_to_final_score_with_no_text_cut(players, words, written):
    positions, _ = random_game(players, seed=players)
    for game in (*positions[::15], positions[-1]):
        picture = board(game, words)
        assert len(picture.data) < 400_000
        assert opened(picture).size == opened(hand(game, words)).size == FRAME
    assert opened(draw_final(view(positions[-1]), NAMES[:players], words)).size == FRAME
    assert [line for line in written if "…" in line] == []


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_card_in_front_is_named_in_full_and_legibly(players, cards, words, written):
    lasting = [card for card in cards.cards if not card.one_shot]
    game = position(others=[player()] * (players - 1), market=(None,) * 6)
    for start in range(0, len(lasting), 8):
        front = tuple(lasting[start : start + 8])
        board(game.with_player(0, replace(player(), front=front)), words)
    assert min(written[words.card(card)] for card in lasting) >= 24  # 6 pixels on a phone


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(
    "change",
    [
        {"name": {"en": "Field"}},
        {"clan": Clan.LORE},
        {"points": 9},
        {"kind": Kind.PERMANENT},
        {"effects": (GainGold(9),)},
    ],
    ids=str,
)
def test_a_card_in_front_shows(change, players):
    card = replace(CARDS["farm"], kind=Kind.LOCATION)
    size = {2: (292, 96), 3: (144, 120), 4: (191, 69)}[players]
    changed = replace(card, **change)
    before, after = (tile_piece(each, each.points, ENGLISH, size) for each in (card, changed))
    assert before.tobytes() != after.tobytes()


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_board_gives_each_players_amounts_sets_and_score(players, written):
    last = replace(player(gold=37, vikings=12, front=["farm"]), hand=(CARDS["farm"],) * 19)
    board(position(others=[*[player()] * (players - 2), last]))
    score, sets = 12 + CARDS["farm"].points, CARDS.sets
    told = {"37", "12", "19", str(score), f"+{sets.one_clan}", f"+{sets.each_clan}"}
    assert told | {*NAMES[:players], *"123456"} <= set(written)


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize(
    "change",
    [
        {"to_move": 1},
        {"round": 7},
        {"ending": Ending.DECK},
        {"over": True},
        {"deck": ()},
        {"discards": (CARDS["farm"],)},
        {"market": (None,) * 6},
        {"turn": Turn(fresh=(0,))},
        {"turn": Turn(used=(0,))},
        {"turn": Turn(used=(HARBOUR_PLACE,))},
        {"turn": Turn(begun=True)},
        {"turn": Turn(actions=0, extra_discards=1, begun=True)},
        {"cards": replace(CARDS, harbour=None)},
        {"cards": replace(CARDS, sets=SetBonuses())},
    ],
    ids=str,
)
def test_the_board_shows(change, players):
    game = position(front=["farm"], others=[player()] * (players - 1))
    assert board(replace(game, **change)) != board(game)


def test_cards_in_front_show_what_they_score_in_this_game(cards, monkeypatch):
    shown = []

    def recording(card, points, *rest):
        shown.append(points)
        return tile_piece(card, points, *rest)

    monkeypatch.setattr(seats, "tile_piece", recording)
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


def test_three_digit_numbers_stay_readable(words, written):
    board(position(gold=999, vikings=123), words)
    assert written[words.number(999)] >= 32


@pytest.mark.parametrize("name", AWKWARD_NAMES)
@pytest.mark.parametrize(("players", "room"), [(2, 410), (4, 320)])
def test_any_name_keeps_to_its_own_part_of_the_row(name, players, room, words):
    game = replace(position(others=[player()] * (players - 1)), to_move=1)
    plain, awkward = (opened(board(game, words, [first, *"BCD"])) for first in ("A", name))
    left, top, right, bottom = ImageChops.difference(plain, awkward).getbbox()
    start, end = (1200 - right, 1200 - left) if words.rtl else (left, right)
    assert 56 <= start < end <= room
    assert bottom - top <= 46


@pytest.mark.parametrize("players", [2, 3, 4])
def test_huge_amounts_and_long_names_are_drawn_together(players, words, written):
    rich = player(gold=12345, vikings=4321, front=["farm"] * 8)
    windfall = Event(0, 1, ActionKind.DISCARD, "farm", gold=999, vikings=-99)
    game = replace(position(), players=(rich,) * players, history=(windfall,))
    board(game, words, ["W" * 32 + " (computer)"] * 4)
    assert words.number(12345) in written


def test_a_callers_markup_escaping_is_not_drawn():
    escaping = Words("en", lambda text: f"\\{text}")
    assert board(position(), escaping) == board(position())


def test_caches_stay_within_sixty_megabytes():
    assert pieces.budget + parts.budget + lettering.budget <= 60_000_000


def test_a_hand_of_cards_only_is_the_same_whatever_its_player_can_afford():
    poor, rich = (view(position(gold=gold, hand=["longhouse"]), 0) for gold in (0, 9))
    draw = partial(draw_hand, name="Astrid", words=ENGLISH)
    assert draw(poor, cards_only=True) == draw(rich, cards_only=True) != draw(rich)


def test_the_hand_depends_only_on_the_players_own_affairs():
    game = position(gold=2, hand=["farm", "attack"], front=["trade_ship"])
    later = replace(game, round=9, to_move=1, turn=Turn(actions=3), deck=(), market=(None,) * 6)
    later = later.with_player(1, player(gold=7, vikings=0, front=["palisade"]))
    assert hand(game) == hand(later) == hand(replace(later, over=True, ending=Ending.DECK))


@pytest.mark.parametrize(
    ("own", "reason"),
    [
        ({"gold": 0}, f"Need {CARDS['longhouse'].cost} more gold"),
        ({"gold": 9, "vikings": 0}, "Need a Viking"),
        ({"gold": 9, "front": ["farm"] * 8}, "8 already in front"),
    ],
)
def test_the_hand_says_why_a_card_cannot_be_played(own, reason, written):
    hand(position(hand=["longhouse"], **own))
    assert reason in written


def test_copies_in_a_hand_are_grouped(written):
    one, many = (opened(hand(position(hand=["farm"] * count))) for count in (1, 200))
    assert one.size == many.size
    assert "×200" in written


@pytest.mark.parametrize("count", [1, 3, 4, 6, 7, 8, 9, 12, 13, 18, 19, 30, 32])
def test_every_card_of_a_hand_is_named_in_large_type_within_the_frame(count, written):
    assert opened(hand(holding(count))).size == FRAME
    assert all(written[f"Card {number}"] >= 30 for number in range(count))


def test_up_to_eight_different_cards_are_explained_in_words(written):
    hand(holding(8))
    assert min(size for line, size in written.items() if line.startswith("Activate")) >= 32


def test_cards_that_the_frame_cannot_hold_are_counted(written):
    assert opened(hand(holding(200))).size == FRAME
    assert "Card 30" in written
    assert "and 169 more" in " ".join(written)


def test_a_large_hand_still_shows_copies_and_what_cannot_be_played(written):
    game = holding(30)
    own = game.players[0]
    poor, able = (opened(hand(game.with_player(0, replace(own, gold=gold)))) for gold in (0, 9))
    assert ImageChops.difference(poor, able).getbbox()[3] > 600
    hand(game.with_player(0, replace(own, hand=(*own.hand, own.hand[0]))))
    assert "×2" in written


def test_an_empty_hand_says_so(written):
    hand(position())
    assert any("empty" in line for line in written)


def test_an_onlooker_has_no_hand():
    with pytest.raises(ValueError, match="no hand"):
        draw_hand(view(position()), "Astrid", ENGLISH)


def test_the_final_score_gives_the_tie_break_where_it_decided(words, written):
    rival = player(vikings=5 + CARDS["farm"].points)
    draw_final(ended(rival, player(front=["farm"])), NAMES[:2], words)
    assert tidy(words("pic-wins", name="Bahram")) in written
    assert words("pic-tie-break", most=1, fewer=0) in written


def test_a_full_tie_is_a_shared_victory(words, written):
    draw_final(ended(*[player()] * 4), AWKWARD_NAMES, words)
    assert words("pic-shared-win") in written


def test_a_seat_that_forfeited_comes_last_and_never_wins(words, written):
    draw_final(ended(player(vikings=40), player(vikings=20), player(vikings=30)), "ABC", words, [0])
    assert [line for line in written if line in ("A", "B", "C")] == ["C", "B", "A"]
    assert {words("pic-wins", name="C"), words("pic-forfeited")} <= set(written)
    assert words("pic-forfeit-rule") in written


def test_a_tie_with_a_seat_that_forfeited_needs_no_tie_break(written):
    rival = player(vikings=5 + CARDS["farm"].points)
    draw_final(ended(rival, player(front=["farm"])), "AB", ENGLISH, [1])
    assert {"A wins!", ENGLISH("pic-forfeit-rule")} <= set(written)


def test_nobody_wins_if_everyone_forfeited(written):
    draw_final(ended(player(), player()), "AB", ENGLISH, [0, 1])
    assert "No winner" in written


def test_only_a_seat_of_the_game_can_forfeit():
    with pytest.raises(ValueError, match="no seat 2"):
        draw_final(ended(player(), player()), "AB", ENGLISH, [2])


def test_there_is_no_final_score_before_the_end():
    with pytest.raises(ValueError, match="not over"):
        draw_final(view(position()), NAMES[:2], ENGLISH)


@pytest.mark.parametrize("part", KeyPart)
def test_each_part_of_the_key_fills_the_frame_in_readable_type(part, cards, words, written):
    assert opened(draw_key(cards, words, part)).size == FRAME
    assert min(size for line, size in written.items() if len(line) > 3) >= 24


def test_a_part_of_the_key_with_nothing_in_it_says_so(words, written):
    draw_key(replace(CARDS, cards=(CARDS["farm"],)), words, KeyPart.LASTING)
    assert words("pic-key-no-lasting") in " ".join(written)


def test_the_whole_key_fits_the_frame_too(words):
    assert opened(draw_key(builtin_cards(), words)).size == FRAME


def test_the_banner_is_small_and_drawn_once(words):
    assert len(draw_banner(words).data) < 60_000
    assert draw_banner(words) is draw_banner(words)
