"""Nobody is seated on terms that they were not shown, or is told to press what is not there."""

import pytest
from msgspec.structs import replace

from bot.chat.screens.lobby import lobby_screen
from bot.tables import lobby, seats
from bot.tables.model import Pace, Person
from engine import Level, builtin_cards
from harness.simulated import plain
from tests.support.tables import finished, game, open_lobby, refusal

GUEST, STRANGER = Person(2, "P2"), Person(9, "Stranger")


@pytest.mark.parametrize(
    ("rated", "change", "argument"),
    [
        (False, lobby.set_rated, True),
        (True, lobby.set_rated, False),
        (True, lobby.add_computer, Level.EASY),
    ],
)
def test_when_the_stakes_change_the_others_have_to_join_again(rated, change, argument):
    table, (host, *others) = open_lobby(3, rated=rated, invited=[STRANGER.id])
    table = change(table, host, argument)
    assert table.rated != rated and table.owners == [host.id]
    assert set(table.invited) == {STRANGER.id, *(person.id for person in others)}
    assert "has changed" in refusal(seats.sit, table, others[0], rated)
    assert others[0].id in seats.sit(table, others[0], not rated).owners


def test_what_leaves_the_stakes_as_they_are_unseats_nobody():
    table, (host, _) = open_lobby(2)
    assert lobby.add_computer(lobby.set_rated(table, host, False), host, Level.EASY).owners == [
        1,
        2,
    ]


def test_a_challenge_shows_its_computers_and_cannot_be_changed():
    table, [host] = open_lobby(1, challenged=GUEST, computers=[Level.HARD, Level.EASY])
    assert "Sigrid (hard)" in (text := plain(lobby_screen(table).text)) and "Bjorn (easy)" in text
    rated = open_lobby(1, challenged=GUEST, rated=True)[0]
    for change in (
        (lobby.add_computer, rated, host, Level.EASY),
        (lobby.set_rated, rated, host, False),
        (lobby.remove, table, host, "c1"),
    ):
        assert "starts when P2 accepts" in refusal(*change)


@pytest.mark.parametrize(
    "difference",
    [
        {"rated": True},
        {"pace": Pace.DAILY},
        {"cards": builtin_cards("saga"), "language": "en"},
        {"computers": [Level.HARD]},
        {"challenged": GUEST},
    ],
    ids=lambda options: next(iter(options)),
)
def test_a_lobby_on_other_terms_is_no_rematch(difference):
    same = {"cards": builtin_cards("classic")}
    old = finished(game(2, **same)[0], 1, 2)
    assert lobby.is_rematch_of(open_lobby(1, **same)[0], old)
    assert not lobby.is_rematch_of(open_lobby(1, **same | difference)[0], old)


def test_nor_is_a_strangers_lobby_or_a_game_that_has_started():
    old = finished(game(2)[0], 1, 2)
    assert not lobby.is_rematch_of(replace(open_lobby(1)[0], host=STRANGER.id), old)
    assert not lobby.is_rematch_of(game(2)[0], old)


def test_whoever_is_challenged_may_cut_the_deck_and_others_are_not_told_to_join():
    table, _ = open_lobby(1, challenged=GUEST)
    assert lobby.join(lobby.cut(table, GUEST, "fjord"), GUEST).salt == ("fjord",)
    for change in ((lobby.cut, table, STRANGER, "fjord"), (lobby.leave, table, STRANGER)):
        assert "for P2 alone" in refusal(*change)


def test_being_forgotten_is_no_way_to_cut_twice():
    table, (host, guest) = open_lobby(2)
    table = lobby.join(seats.forget(lobby.cut(table, guest, "fjord"), guest.id), guest)
    assert "one word from each" in refusal(lobby.cut, table, guest, "again")
    assert table.mark(guest.id) not in repr(lobby.start(table, host).close("vote").cuts)
