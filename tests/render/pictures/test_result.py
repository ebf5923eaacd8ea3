import pytest
from msgspec.structs import replace

from engine import view
from engine.rules.events import Ending
from render.pictures import draw_final
from render.text.plaintext import tidy
from tests.render.pictures.support import AWKWARD_NAMES, ENGLISH, NAMES, ending_of
from tests.support.positions import CARDS, player, position


def ended(*players):
    return view(replace(position(), players=players, over=True, ending=Ending.DECK))


def test_a_whole_games_score_is_drawn_with_no_text_cut(words, written):
    draw_final(view(ending_of(4)), NAMES, words)
    assert set(NAMES) <= set(written)
    assert [line for line in written if "…" in line] == []


def test_no_seat_number_can_be_taken_for_a_place(written):
    draw_final(ended(*(player(vikings=n) for n in (20, 10, 30))), "ABC", ENGLISH, [0, 1])
    assert "C wins!" in written
    assert {"1", "2"}.isdisjoint(written)  # both who forfeited are third


def test_the_final_score_gives_the_tie_break_where_it_decided(words, written):
    rival = player(vikings=5 + CARDS["farm"].points)
    draw_final(ended(rival, player(front=["farm"])), NAMES[:2], words)
    assert tidy(words("pic-wins", name=NAMES[1])) in written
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
