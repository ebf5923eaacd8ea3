"""Who may join, start and end a table."""

from msgspec.structs import replace

from bot.tables import lobby, seats, votes
from bot.tables.model import Person, Status
from engine import Level
from tests.support.tables import game, open_lobby, refusal, told


def test_only_the_host_starts_and_not_alone():
    table, [host] = open_lobby(1)
    assert "at least 2 players" in refusal(lobby.start, table, host)
    table = lobby.join(table, guest := Person(2, "Guest"))
    assert "Only the host, P1" in refusal(lobby.start, table, guest)
    assert lobby.start(table, host).status is Status.PLAYING


def test_nobody_sits_twice_and_a_fifth_player_is_turned_away():
    table, people = open_lobby(4)
    assert "already have a seat" in refusal(lobby.join, table, people[1])
    assert "table is full" in refusal(lobby.join, table, Person(5, "Fifth"))


def test_a_moderator_who_ends_their_own_solo_game_does_so_as_its_player():
    table, [person] = game(1, computers=[Level.EASY])
    ended = told(votes.end(table, replace(person, moderator=True)))
    assert "by its only player" in ended and "moderator" not in ended


def test_a_rated_game_ends_early_only_if_all_agree_even_for_a_playing_moderator():
    table, (moderator, *others) = game(3, rated=True)
    for person in (replace(moderator, moderator=True), *others):
        assert table.open
        table = votes.end(table, person)
    assert not table.open


def test_being_forgotten_does_not_let_a_moderator_end_their_rated_game_alone():
    table, (moderator, *_) = game(3, rated=True)
    table = seats.forget(table, moderator.id)
    assert table.open and not votes.can_end_alone(table, replace(moderator, moderator=True))
    assert votes.can_end_alone(table, Person(8, "Other", moderator=True))


def test_whoever_held_one_seat_cannot_volunteer_for_another():
    table, (first, second, _) = game(3)
    table = seats.leave(seats.sit(seats.leave(table, first), Person(8, "Volunteer")), second)
    assert "seen another seat's hand" in refusal(seats.sit, table, first)


def test_a_game_that_everyone_has_left_closes():
    table, (first, second) = game(2)
    assert not seats.leave(seats.leave(table, first), second).open
