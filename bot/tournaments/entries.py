"""What people do to a tournament: join it, leave it, remove a player, start it and cancel it."""

from msgspec.structs import replace

from bot.tables.model import DAY, Person
from bot.tables.refused import Refused
from bot.tournaments.model import MOST_ENTRANTS, CancelReason, Entrant, Exit, Stage, Tournament
from engine.rules.limits import MIN_PLAYERS

IDLE_SIGN_UP = 14 * DAY


def join(tournament: Tournament, person: Person) -> Tournament:
    """Sign a person up, or enter them as a latecomer. Once it has started, nobody enters twice."""
    _require_open(tournament)
    number = tournament.number_of(person.id)
    if number in tournament.remaining:
        raise Refused("tournament-already-in")
    if number is not None or tournament.mark(person.id) in tournament.barred:
        raise Refused("tournament-no-return")
    if tournament.stage is Stage.RUNNING and not tournament.takes_latecomers:
        raise Refused("tournament-too-late")
    if len(tournament.entrants) >= MOST_ENTRANTS:
        raise Refused("tournament-full", limit=MOST_ENTRANTS)
    entrant = Entrant(person.id, person.name, missed=len(tournament.rounds))
    return replace(tournament, entrants=(*tournament.entrants, entrant))


def leave(tournament: Tournament, person: Person) -> Tournament:
    _require_open(tournament)
    number = tournament.number_of(person.id)
    if number is None or number not in tournament.remaining:
        raise Refused("tournament-not-in")
    playing = any(number in match.players for match in tournament.current.undecided.values())
    if len(tournament.rounds) == tournament.length and not playing:
        raise Refused("tournament-nothing-to-leave")
    return _without(tournament, number, Exit.WITHDREW)


def remove(tournament: Tournament, person: Person, user: int) -> Tournament:
    """Take a player out for good, if `person` is the organiser or a moderator."""
    _require_open(tournament)
    _require_organiser(tournament, person)
    number, own = tournament.number_of(user), tournament.number_of(person.id)
    if number not in tournament.remaining:
        raise Refused("tournament-they-are-not-in")
    if number == own:
        raise Refused("tournament-remove-self")
    tables = (match.players for match in tournament.current.undecided.values())
    if tournament.rated and any(number in players and own in players for players in tables):
        raise Refused("tournament-own-opponent")
    return _barring(expel(tournament, user), user)


def expel(tournament: Tournament, user: int) -> Tournament:
    """Take a person out of an open tournament, if they are in it. They forfeit their game."""
    number = tournament.number_of(user)
    if number is None or not tournament.open or tournament.entrants[number].out:
        return tournament
    return _without(tournament, number, Exit.REMOVED)


def start(tournament: Tournament, person: Person) -> Tournament:
    _require_open(tournament)
    if tournament.stage is not Stage.SIGN_UP:
        raise Refused("tournament-started")
    _require_organiser(tournament, person)
    if len(tournament.entrants) < MIN_PLAYERS:
        raise Refused("tournament-too-few")
    return _started(tournament)


def start_on_time(tournament: Tournament) -> Tournament:
    """Its start time has come: start it, or cancel it if too few have signed up."""
    if tournament.stage is not Stage.SIGN_UP:
        return tournament
    if len(tournament.entrants) < MIN_PLAYERS:
        return tournament.cancelled(CancelReason.TOO_FEW)
    return _started(tournament)


def usual_length(people: int) -> int:
    """Enough rounds that, at tables of two, at most one person wins every game."""
    return max(1, (people - 1).bit_length())


def cancel(tournament: Tournament, person: Person) -> Tournament:
    _require_open(tournament)
    _require_organiser(tournament, person)
    return tournament.cancelled(CancelReason.ASKED)


def lapses_at(tournament: Tournament) -> float | None:
    """When a sign-up closes as idle. One with a start time never does, as that will settle it."""
    waiting = tournament.stage is Stage.SIGN_UP and tournament.starts_at is None
    return tournament.changed_at + IDLE_SIGN_UP if waiting else None


def lapse(tournament: Tournament, now: float) -> Tournament:
    """Cancel a sign-up that has been idle for too long, which frees its channel."""
    idle = (moment := lapses_at(tournament)) is not None and now >= moment
    return tournament.cancelled(CancelReason.IDLE) if idle else tournament


def forget(tournament: Tournament, user: int) -> Tournament:
    """The tournament without a person's id or name. The first who is still in it takes it over."""
    if (number := tournament.number_of(user)) is not None:
        tournament = tournament.with_entrant(number, user=None, name="")
        if tournament.open and not tournament.entrants[number].out:
            tournament = _without(tournament, number, Exit.WITHDREW)
        if tournament.stage is Stage.RUNNING:  # or they could begin afresh as a latecomer
            tournament = _barring(tournament, user)
    return _handed_on(tournament, user)


def take_out(tournament: Tournament, user: int) -> Tournament:
    """An open tournament without a person who has been blocked, as a player or as its organiser."""
    return _handed_on(expel(tournament, user), user) if tournament.open else tournament


def _handed_on(tournament: Tournament, user: int) -> Tournament:
    if tournament.organiser is None or tournament.organiser.id != user:
        return tournament
    heirs = (Person(e.user, e.name) for e in tournament.entrants if e.user and not e.out)
    heir = next(heirs, None) if tournament.open else None
    tournament = replace(tournament, organiser=heir)
    return tournament if heir else tournament.cancelled(CancelReason.ASKED)


def _started(tournament: Tournament) -> Tournament:
    length = tournament.length or usual_length(len(tournament.entrants))
    return replace(tournament, stage=Stage.RUNNING, length=length)


def _barring(tournament: Tournament, user: int) -> Tournament:
    return replace(tournament, barred=tuple(sorted({*tournament.barred, tournament.mark(user)})))


def _without(tournament: Tournament, number: int, why: Exit) -> Tournament:
    if tournament.stage is not Stage.SIGN_UP:
        return tournament.with_entrant(number, out=why)
    entrants = tournament.entrants
    return replace(tournament, entrants=entrants[:number] + entrants[number + 1 :])


def _require_open(tournament: Tournament) -> None:
    if not tournament.open:
        raise Refused("tournament-over")


def _require_organiser(tournament: Tournament, person: Person) -> None:
    organiser = tournament.organiser
    if not (person.moderator or (organiser and organiser.id == person.id)):
        raise Refused("tournament-organiser-only", organiser=organiser.name if organiser else "")
