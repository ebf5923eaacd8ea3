import io

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from engine import Buy, builtin_cards, view
from engine.cards import SetBonuses
from engine.state import HARBOUR_PLACE, Ending, Turn
from render.pictures import canvas, draw_banner, draw_board, draw_final, draw_hand, draw_key
from render.pictures.caches import lettering, parts, pieces
from render.text.plaintext import tidy
from render.text.words import Words
from tests.support.positions import CARDS, after, player, position, random_game

NAMES = ["Astrid", "Bahram", "کوروش", "Sigrid"]
AWKWARD_NAMES = ["W" * 32, "😀", "\u202e**_x_** @everyone", "﷽" * 32]
ENGLISH = Words("en")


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


@pytest.fixture
def written(monkeypatch):
    """Every line of text that gets drawn, and its size."""
    lines, line_mask = {}, canvas.line_mask

    def recording(text, face, size, rtl):
        lines[tidy(text)] = size
        return line_mask(text, face, size, rtl)

    monkeypatch.setattr(canvas, "line_mask", recording)
    return lines


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_is_drawn_from_opening_to_final_score_with_no_text_cut(players, words, written):
    positions, _ = random_game(players, seed=players)
    for game in (*positions[::15], positions[-1]):
        picture = board(game, words)
        assert len(picture.data) < 400_000
        assert opened(picture).width == 1200
        assert 960 <= opened(picture).height <= 1200
        assert opened(hand(game, words)).width == 1200
    assert draw_final(view(positions[-1]), NAMES[:players], words).extension == "png"
    assert [line for line in written if "…" in line] == []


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
def test_the_board_shows(change):
    game = position(front=["farm"])
    assert board(replace(game, **change)) != board(game)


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
def test_any_name_keeps_to_its_own_part_of_the_row(name, words):
    plain, awkward = (opened(board(position(), words, ["A", other])) for other in ("B", name))
    left, top, right, bottom = ImageChops.difference(plain, awkward).getbbox()
    start, end = (1200 - right, 1200 - left) if words.rtl else (left, right)
    assert 70 <= start < end <= 352
    assert bottom - top <= 56


def test_a_callers_markup_escaping_is_not_drawn():
    escaping = Words("en", lambda text: f"\\{text}")
    assert board(position(), escaping) == board(position())


def test_caches_stay_within_sixty_megabytes():
    assert pieces.budget + parts.budget + lettering.budget <= 60_000_000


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


def test_thirty_different_cards_are_all_named_and_explained_in_large_type(written):
    hand(holding(30))
    assert all(written[f"Card {number}"] >= 32 for number in range(30))
    assert min(size for line, size in written.items() if line.startswith("Activate")) >= 32


def test_two_hundred_different_cards_still_make_a_picture():
    picture = hand(holding(200))
    assert opened(picture).height < 8000
    assert len(picture.data) < 2_000_000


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


def test_there_is_no_final_score_before_the_end():
    with pytest.raises(ValueError, match="not over"):
        draw_final(view(position()), NAMES[:2], ENGLISH)


def test_the_key_is_in_readable_type(words, written):
    draw_key(builtin_cards(), words)
    assert min(size for line, size in written.items() if len(line) > 3) >= 26


def test_the_banner_is_small_and_drawn_once(words):
    assert len(draw_banner(words).data) < 60_000
    assert draw_banner(words) is draw_banner(words)
