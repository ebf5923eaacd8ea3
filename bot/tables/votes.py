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
        return table.close("alone" if table.owners == [person.id] else "moderator")
    if table.seat_of(person.id) is None:
        raise Refused("cannot-end")
    return propose(table, person, Motion.END)


def can_end_alone(table: Table, person: Person) -> bool:
    has_a_stake = table.competitive and table.has_seated(person.id)
    return table.owners == [person.id] or (person.moderator and not has_a_stake)


def pause_briefly(table: Table, person: Person) -> Table:
    table.require_running()
    seat = table.own_seat(person)
    if table.pause:
        raise Refused("already-paused")
    _require_a_clock_to_pause(table)
    if table.seats[seat].pauses >= BRIEF_PAUSES:
        raise Refused("no-pauses-left", limit=BRIEF_PAUSES)
    table = table.with_seat(seat, pauses=table.seats[seat].pauses + 1)
    pause = Pause(until=table.now + brief_span(table.pace), by=person.id)
    return replace(table, pause=pause).tell("paused-briefly", seat)


def resume(table: Table, person: Person) -> Table:
    """One's own pause, or the table's, ends at once; cutting another's short takes a vote."""
    table.require_running()
    table.own_seat(person)
    if table.pause and (table.pause == Pause() or table.pause.by == person.id):
        return end_pause(table)
    return propose(table, person, Motion.RESUME)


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
    """The people who have a say. Those who are away have one only if it takes everyone."""
    if _takes_everyone(table, vote):
        return table.owners
    subject = int(vote.subject) if vote.motion is Motion.RELEASE else None
    return [s.user for i, s in enumerate(table.seats) if s.user and s.present and i != subject]


def ayes(table: Table, vote: Vote) -> int:
    return len(set(vote.ayes) & set(voters(table, vote)))


def needed(table: Table, vote: Vote) -> int:
    if is_ultimatum(table, vote):
        return 1
    everyone = len(voters(table, vote))
    return everyone if _takes_everyone(table, vote) else everyone // 2 + 1


def is_ultimatum(table: Table, vote: Vote) -> bool:
    """Whether it would release a present player's seat, which they keep by moving in time."""
    return vote.motion is Motion.RELEASE and table.seats[int(vote.subject)].present


def is_decided(table: Table, vote: Vote) -> bool:
    return _carried(table, vote) or _defeated(table, vote)


def settle(table: Table) -> Table:
    """Close a vote that is decided, or whose time is up."""
    for vote in table.votes:
        if is_decided(table, vote) or vote.lapses <= table.now:
            table = _without(table, vote)
            if _carried(table, vote) or _went_unanswered(table, vote):
                return _enact(table, vote)
            how = "refused" if _defeated(table, vote) else "lapsed"
            return table.tell(f"vote-{how}", detail=vote.motion)
    return table


def propose(table: Table, person: Person, motion: Motion, subject: str = "") -> Table:
    """Open a vote, or agree to the same one that is open. It happens as soon as enough agree."""
    table.require_running()
    seat = table.own_seat(person)
    _require_sensible(table, seat, motion, subject)
    if find(table, motion, subject):
        return answer(table, person, motion, subject, agree=True)
    vote = Vote(motion, subject, table.now + brief_span(table.pace), (person.id,), (), person.id)
    _require_voter(table, person, vote)
    if _carried(table, vote):
        return _enact(table, vote)
    table = replace(table, votes=(*table.votes, vote))
    if is_ultimatum(table, vote):
        # Withdrawing and proposing again must not ping them again.
        since_the_move = (n.kind for n in table.notices if n.log_length == table.log_length)
        warned = "release-warning" in since_the_move
        return table if warned else table.tell("release-warning", int(subject))
    return table.tell("vote", seat, detail=motion)


def answer(table: Table, person: Person, motion: Motion, subject: str, *, agree: bool) -> Table:
    """Agree or refuse, which may be a change of mind. A proposer who refuses withdraws."""
    vote = open_vote(table, motion, subject)
    if person.id == vote.proposer and not agree:
        return withdraw(table, person, motion, subject)
    _require_voter(table, person, vote)
    if person.id in (vote.ayes if agree else vote.noes):
        raise Refused("already-voted")
    cast = vote.without(person.id)
    side = {"ayes": (*cast.ayes, person.id)} if agree else {"noes": (*cast.noes, person.id)}
    cast = replace(cast, proposer=vote.proposer, **side)
    return settle(replace(table, votes=tuple(cast if v == vote else v for v in table.votes)))


def withdraw(table: Table, person: Person, motion: Motion, subject: str) -> Table:
    vote, seat = open_vote(table, motion, subject), table.own_seat(person)
    if person.id != vote.proposer:
        raise Refused("not-the-proposer")
    return _without(table, vote).tell("vote-withdrawn", seat, detail=motion)


def open_vote(table: Table, motion: Motion, subject: str) -> Vote:
    table.require_running()
    if (vote := find(table, motion, subject)) is None:
        raise Refused("vote-over")
    return vote


def find(table: Table, motion: Motion, subject: str) -> Vote | None:
    return next((v for v in table.votes if (v.motion, v.subject) == (motion, subject)), None)


def _without(table: Table, vote: Vote) -> Table:
    return replace(table, votes=tuple(other for other in table.votes if other != vote))


def _carried(table: Table, vote: Vote) -> bool:
    return not is_ultimatum(table, vote) and ayes(table, vote) >= needed(table, vote)


def _defeated(table: Table, vote: Vote) -> bool:
    possible = len(set(voters(table, vote)) - set(vote.noes))
    return bool(vote.noes) and possible < needed(table, vote)


def _went_unanswered(table: Table, vote: Vote) -> bool:
    """Only someone who still keeps the table waiting, and could see the warning, has ignored it."""
    return (
        is_ultimatum(table, vote)
        and ayes(table, vote) > 0
        and table.pace is Pace.NONE
        and table.running().to_move == int(vote.subject)
        and not table.stalled
    )


def _require_voter(table: Table, person: Person, vote: Vote) -> None:
    if person.id not in voters(table, vote):
        away = not table.seats[table.own_seat(person)].present
        raise Refused("computer-has-seat" if away else "own-release")


def _takes_everyone(table: Table, vote: Vote) -> bool:
    """Whether it must be unanimous, because a majority could rob whoever is ahead by it."""
    return table.competitive and vote.motion in (Motion.END, Motion.PACE, Motion.PAUSE)


def _require_sensible(table: Table, seat: int, motion: Motion, subject: str) -> None:
    if table.round_length and motion in (Motion.PAUSE, Motion.PACE):
        raise Refused("round-is-fixed")
    if table.in_tournament and motion in (Motion.PAUSE, Motion.PACE):
        raise Refused("tournament-waits")
    if motion is Motion.PAUSE:
        _require_a_clock_to_pause(table)
    if motion is Motion.RESUME and not table.pause:
        raise Refused("not-paused")
    if motion is Motion.PACE and subject not in tuple(Pace):
        raise Refused("old-control")
    if motion is Motion.PACE and subject == table.pace:
        raise Refused("same-pace")
    away = (i for i in range(len(table.seats)) if i != seat and releasable(table, i, table.now))
    if motion is Motion.RELEASE and subject not in map(str, away):
        raise Refused("cannot-release")


def _require_a_clock_to_pause(table: Table) -> None:
    if table.round_length:
        raise Refused("round-is-fixed")
    if not table.timed:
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
