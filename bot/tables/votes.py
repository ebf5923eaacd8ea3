"""What the people of a running game decide together."""

from msgspec.structs import replace

from bot.tables import lobby, seats
from bot.tables.model import DAY, MINUTE, Motion, Pace, Pause, Person, Status, Table, Vote
from bot.tables.refused import Refused

BRIEF_PAUSES = 2
LONG_PAUSE = 7 * DAY
PATIENCE_WITHOUT_A_CLOCK = DAY


def brief_span(pace: Pace) -> int:
    """How long a brief pause lasts, and how long a vote stays open."""
    return 15 * MINUTE if pace is Pace.LIVE else DAY


def end(table: Table, person: Person) -> Table:
    if table.status is not Status.PLAYING:
        return lobby.close(table, person)
    if can_end_alone(table, person):
        return table.close("moderator")
    if table.seat_of(person.id) is None:
        raise Refused("cannot-end")
    return cast(table, person, Motion.END)


def can_end_alone(table: Table, person: Person) -> bool:
    has_a_stake = table.rated and any(person.id in seat.holders for seat in table.seats)
    return person.moderator and not has_a_stake


def pause_briefly(table: Table, person: Person) -> Table:
    table.running()
    seat = table.own_seat(person)
    _require_a_clock_to_pause(table)
    if table.pause:
        raise Refused("already-paused")
    if table.seats[seat].pauses >= BRIEF_PAUSES:
        raise Refused("no-pauses-left", limit=BRIEF_PAUSES)
    table = table.with_seat(seat, pauses=table.seats[seat].pauses + 1)
    pause = Pause(until=table.now + brief_span(table.pace), by=person.id)
    return replace(table, pause=pause).tell("paused-briefly", seat)


def resume(table: Table, person: Person) -> Table:
    """One's own pause, or the table's, ends at once; cutting another's short takes a vote."""
    table.running()
    table.own_seat(person)
    if table.pause and (table.pause == Pause() or table.pause.by == person.id):
        return end_pause(table)
    return cast(table, person, Motion.RESUME)


def end_pause(table: Table) -> Table:
    votes = tuple(vote for vote in table.votes if vote.motion is not Motion.RESUME)
    return replace(table, pause=None, votes=votes).tell("resumed")


def releasable(table: Table, seat: int, now: float) -> bool:
    """Whether a seat's owner has been away long enough for the others to give it up for them."""
    if table.seats[seat].user is None:
        return False
    keeps_waiting = (
        table.pace is Pace.NONE
        and table.running().to_move == seat
        and now - table.clock.began >= PATIENCE_WITHOUT_A_CLOCK
    )
    return keeps_waiting or not table.seats[seat].present


def voters(table: Table, vote: Vote) -> list[int]:
    if vote.motion is Motion.RELEASE:
        return [user for user in table.owners if user != table.seats[int(vote.subject)].user]
    return table.owners


def ayes(table: Table, vote: Vote) -> int:
    return len(set(vote.ayes) & set(voters(table, vote)))


def needed(table: Table, vote: Vote) -> int:
    everyone = len(voters(table, vote))
    return everyone if table.rated and vote.motion is Motion.END else everyone // 2 + 1


def cast(table: Table, person: Person, motion: Motion, subject: str = "") -> Table:
    """Propose something, or agree to it; it happens as soon as enough have."""
    table.running()
    seat = table.own_seat(person)
    _require_sensible(table, seat, motion, subject)
    others = tuple(v for v in table.votes if (v.motion, v.subject) != (motion, subject))
    vote = next((v for v in table.votes if v not in others), None)
    vote = vote or Vote(motion, subject, lapses=table.now + brief_span(table.pace))
    backed = replace(vote, ayes=(*vote.ayes, person.id))
    if ayes(table, backed) >= needed(table, backed):
        return _enact(replace(table, votes=others), backed)
    if person.id in vote.ayes:
        raise Refused("already-voted")
    table = replace(table, votes=(*others, backed))
    return table if vote.ayes else table.tell("vote", seat, detail=motion)


def _require_sensible(table: Table, seat: int, motion: Motion, subject: str) -> None:
    if motion is Motion.PAUSE:
        _require_a_clock_to_pause(table)
    if motion is Motion.RESUME and not table.pause:
        raise Refused("not-paused")
    if motion is Motion.PACE and Pace(subject) is table.pace:
        raise Refused("same-pace")
    if motion is Motion.RELEASE and (
        int(subject) == seat or not releasable(table, int(subject), table.now)
    ):
        raise Refused("cannot-release")


def _require_a_clock_to_pause(table: Table) -> None:
    if table.pace is Pace.NONE:
        raise Refused("no-clock")


def _enact(table: Table, vote: Vote) -> Table:
    match vote.motion:
        case Motion.END:
            return table.close("vote")
        case Motion.PAUSE:
            return replace(table, pause=Pause(until=table.now + LONG_PAUSE)).tell("paused")
        case Motion.RESUME:
            return end_pause(table)
        case Motion.PACE:
            return replace(table, pace=Pace(vote.subject)).tell("pace", detail=vote.subject)
        case Motion.RELEASE:
            seat = int(vote.subject)
            return seats.vacate(table.tell("released", seat), seat)
