"""What the people of a running game decide together."""

from msgspec.structs import replace

from bot.tables import lobby, seats
from bot.tables.model import DAY, HOUR, MINUTE, Motion, Pace, Pause, Person, Status, Table, Vote
from bot.tables.refused import Refused

BRIEF_PAUSES = 2
LONG_PAUSE = 7 * DAY
PATIENCE_WITHOUT_A_CLOCK = HOUR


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
    """Those who are away have no say, or they could hold up a table by staying away."""
    if _takes_everyone(table, vote):
        return table.owners
    subject = int(vote.subject) if vote.motion is Motion.RELEASE else None
    return [s.user for i, s in enumerate(table.seats) if s.user and s.present and i != subject]


def ayes(table: Table, vote: Vote) -> int:
    return len(set(vote.ayes) & set(voters(table, vote)))


def needed(table: Table, vote: Vote) -> int:
    everyone = len(voters(table, vote))
    return everyone if _takes_everyone(table, vote) else everyone // 2 + 1


def carried(table: Table, vote: Vote) -> bool:
    return not _is_ultimatum(table, vote) and ayes(table, vote) >= needed(table, vote)


def settle(table: Table) -> Table:
    """Enact a vote that leavers have made big enough, and close those whose time is up."""
    for vote in table.votes:
        lapsed = vote.lapses <= table.now
        if lapsed or carried(table, vote):
            table = replace(table, votes=tuple(v for v in table.votes if v != vote))
            unanswered = lapsed and _is_ultimatum(table, vote) and not table.stalled
            if ayes(table, vote) and (unanswered or carried(table, vote)):
                return _enact(table, vote)
    return table


def cast(table: Table, person: Person, motion: Motion, subject: str = "") -> Table:
    """Propose something, or agree to it; it happens as soon as enough have."""
    table.running()
    seat = table.own_seat(person)
    _require_sensible(table, seat, motion, subject)
    others = tuple(v for v in table.votes if (v.motion, v.subject) != (motion, subject))
    vote = next((v for v in table.votes if v not in others), None)
    vote = vote or Vote(motion, subject, lapses=table.now + brief_span(table.pace))
    if person.id not in voters(table, vote):
        raise Refused("computer-has-seat")
    backed = replace(vote, ayes=(*vote.ayes, person.id))
    if carried(table, backed):
        return _enact(replace(table, votes=others), backed)
    if person.id in vote.ayes:
        raise Refused("already-voted")
    table = replace(table, votes=(*others, backed))
    if vote.ayes:
        return table
    if _is_ultimatum(table, vote):
        return table.tell("release-warning", int(subject))
    return table.tell("vote", seat, detail=motion)


def _takes_everyone(table: Table, vote: Vote) -> bool:
    """In a rated game, a majority could use any of these to rob whoever is ahead."""
    return table.rated and vote.motion in (Motion.END, Motion.PACE, Motion.PAUSE)


def _is_ultimatum(table: Table, vote: Vote) -> bool:
    """Someone whom no clock has warned keeps their seat by moving before the vote lapses."""
    return vote.motion is Motion.RELEASE and table.seats[int(vote.subject)].present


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
