"""What people do to a tournament: join it, leave it, start it and cancel it."""

from msgspec.structs import replace

from bot.tables.model import DAY, Person
from bot.tables.refused import Refused
from bot.tournaments.model import MOST_ENTRANTS, Cause, Entrant, Exit, Stage, Tournament
from engine.game.state import MIN_PLAYERS

IDLE_SIGN_UP = 14 * DAY


def join(tournament: Tournament, person: Person) -> Tournament:
    _require_open(tournament)
    if tournament.number_of(person.id) in tournament.remaining:
        raise Refused("tournament-already-in")
    _require_sign_up(tournament)
    if len(tournament.entrants) >= MOST_ENTRANTS:
        raise Refused("tournament-full", limit=MOST_ENTRANTS)
    return replace(tournament, entrants=(*tournament.entrants, Entrant(person.id, person.name)))


def leave(tournament: Tournament, person: Person) -> Tournament:
    _require_open(tournament)
    number = tournament.number_of(person.id)
    if number is None or number not in tournament.remaining:
        raise Refused("tournament-not-in")
    playing = any(number in match.players for match in tournament.current.undecided.values())
    if len(tournament.rounds) == tournament.length and not playing:
        raise Refused("tournament-nothing-to-leave")
    return _without(tournament, number)


def start(tournament: Tournament, person: Person) -> Tournament:
    _require_sign_up(tournament)
    _require_organiser(tournament, person)
    if len(tournament.entrants) < MIN_PLAYERS:
        raise Refused("tournament-too-few")
    length = tournament.length or usual_length(len(tournament.entrants))
    return replace(tournament, stage=Stage.RUNNING, length=length)


def usual_length(people: int) -> int:
    """Enough rounds that, at tables of two, at most one person wins every game."""
    return max(1, (people - 1).bit_length())


def cancel(tournament: Tournament, person: Person) -> Tournament:
    _require_open(tournament)
    _require_organiser(tournament, person)
    return tournament.cancelled(Cause.ASKED)


def lapse(tournament: Tournament, now: float) -> Tournament:
    """A sign-up that nobody tends must not hold its channel for ever."""
    idle = tournament.stage is Stage.SIGN_UP and now >= tournament.changed_at + IDLE_SIGN_UP
    return tournament.cancelled(Cause.IDLE) if idle else tournament


def forget(tournament: Tournament, user: int) -> Tournament:
    """The tournament without a person's id or name. The first who is still in it takes it over."""
    if (number := tournament.number_of(user)) is not None:
        tournament = tournament.with_entrant(number, user=None, name="")
        if tournament.open and not tournament.entrants[number].out:
            tournament = _without(tournament, number)
    if tournament.organiser is None or tournament.organiser.id != user:
        return tournament
    heirs = (Person(e.user, e.name) for e in tournament.entrants if e.user and not e.out)
    heir = next(heirs, None) if tournament.open else None
    tournament = replace(tournament, organiser=heir)
    return tournament if heir else tournament.cancelled(Cause.ASKED)


def may_run(tournament: Tournament, person: Person) -> bool:
    organiser = tournament.organiser
    return person.moderator or (organiser is not None and organiser.id == person.id)


def _without(tournament: Tournament, number: int) -> Tournament:
    if tournament.stage is not Stage.SIGN_UP:
        return tournament.with_entrant(number, out=Exit.WITHDREW)
    entrants = tournament.entrants
    return replace(tournament, entrants=entrants[:number] + entrants[number + 1 :])


def _require_open(tournament: Tournament) -> None:
    if not tournament.open:
        raise Refused("tournament-over")


def _require_sign_up(tournament: Tournament) -> None:
    _require_open(tournament)
    if tournament.stage is not Stage.SIGN_UP:
        raise Refused("tournament-started")


def _require_organiser(tournament: Tournament, person: Person) -> None:
    if not may_run(tournament, person):
        name = tournament.organiser.name if tournament.organiser else ""
        raise Refused("tournament-organiser-only", organiser=name)
