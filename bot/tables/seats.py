"""Seats changing hands in a running game."""

from msgspec.structs import replace

from bot.tables import lobby, results, takebacks
from bot.tables.model import FORGOTTEN, Cut, Motion, Person, Status, Table
from bot.tables.refused import Refused
from engine.players import Level

STAND_IN = Level.NORMAL


def sit(table: Table, person: Person, shown_as_rated: bool | None = None) -> Table:
    """Join a lobby, take one's own seat back from the computer, or volunteer for a vacant one.

    Raises `Refused` also if the table's stakes have changed since the person was shown them.
    """
    if table.open and shown_as_rated not in (None, table.rated):
        raise Refused("now-rated" if table.rated else "now-casual")
    if table.status is not Status.PLAYING:
        return lobby.join(table, person)
    if (own := table.seat_of(person.id)) is not None:
        if table.seats[own].present:
            raise Refused("already-seated")
        return _unless_walkover(give_back(table, own, timeouts=0).tell("took-back", own))
    lobby.require_welcome(table, person)
    vacant = [index for index, seat in enumerate(table.seats) if seat.vacant]
    if not vacant or table.in_tournament:
        raise Refused("no-vacant-seat")
    # Whoever held a seat has seen its hand, and so may only return to that one.
    mark = table.mark(person.id)
    held = (i for i, s in enumerate(table.seats) if person.id in s.holders or mark in s.forgotten)
    index = next(held, vacant[0])
    if index not in vacant:
        raise Refused("held-another-seat")
    seat = table.seats[index]
    table = table.with_seat(
        index,
        user=person.id,
        name=person.name,
        level=None,
        timeouts=0,
        holders=(*seat.holders, person.id),
        first_name=seat.name if len(seat.holders) == 1 else seat.first_name,
        since=table.move_number,
    )
    return table.tell("volunteered", index)


def can_sit(table: Table, person: Person) -> bool:
    try:
        sit(table, person)
    except Refused:
        return False
    return True


def leave(table: Table, person: Person) -> Table:
    if table.status is not Status.PLAYING:
        return lobby.leave(table, person)
    seat = table.own_seat(person)
    if table.owners == [person.id]:
        return table.close("empty")
    return vacate(table.tell("left", seat), seat)


def stand_in(table: Table, index: int) -> Table:
    """Have the computer play a seat."""
    seat = table.seats[index]
    # Ending now would cost them the game, which is not what they agreed to.
    votes = (v.without(seat.user) if v.motion is Motion.END else v for v in table.votes)
    table = replace(takebacks.overtake(table), votes=tuple(votes))
    if table.undo and table.undo.seat == index:
        table = replace(table, undo=None)
    left_in = seat.left_in or table.running().round
    return table.with_seat(index, level=STAND_IN, left_in=left_in)


def give_back(table: Table, index: int, *, timeouts: int) -> Table:
    """Return a seat to its owner, which ends any vote to take it from them."""
    seat = table.seats[index]
    left_in = seat.left_in if len(seat.holders) > 1 else None
    table = without_release_vote(table, index)
    return table.with_seat(index, level=None, timeouts=timeouts, left_in=left_in)


def vacate(table: Table, seat: int) -> Table:
    """Hand a seat to the computer until a volunteer takes it, unless that decides the game."""
    votes = tuple(vote.without(table.seats[seat].user) for vote in table.votes)
    table = stand_in(without_release_vote(replace(table, votes=votes), seat), seat)
    table = _unless_walkover(table.with_seat(seat, user=None))
    if not table.owners:
        return table.close("empty")
    if table.host in table.owners or not table.open:
        return table
    owned = [index for index, each in enumerate(table.seats) if each.user is not None]
    heir = max(owned, key=lambda index: table.seats[index].present)
    table = replace(table, host=table.seats[heir].user)
    return table if table.in_tournament else table.tell("new-host", heir)  # there, it has no say


def without_release_vote(table: Table, seat: int) -> Table:
    """Drop any vote to take this seat from its owner, and say so."""
    kept = tuple(v for v in table.votes if (v.motion, v.subject) != (Motion.RELEASE, str(seat)))
    if kept == table.votes:
        return table
    return replace(table, votes=kept).tell("vote-dropped", detail=Motion.RELEASE)


def claim_win(table: Table, person: Person) -> Table:
    """End a rated or tournament game in which everyone else is away or has gone."""
    table.require_running()
    if (seat := table.own_seat(person)) != results.last_standing(table):
        raise Refused("cannot-claim")
    return table.close("claimed", seat)


def _unless_walkover(table: Table) -> Table:
    """Close a game that one player has won because all others lost their seats for good."""
    all_gone = sum(seat.holders == (seat.user,) for seat in table.seats) == 1
    won = all_gone and results.last_standing(table) is not None
    return table.close("walkover") if won else table


def rename(table: Table, person: Person) -> Table:
    """Call someone by the name that they have now, wherever the table names them."""
    for index, seat in enumerate(table.seats):
        if seat.holders[-1:] == (person.id,):
            table = table.with_seat(index, name=person.name)
        if seat.holders[:1] == (person.id,) and seat.first_name:
            table = table.with_seat(index, first_name=person.name)
    if table.challenged and table.challenged.id == person.id:
        table = replace(table, challenged=Person(person.id, person.name))
    notices = (replace(n, name=person.name) if n.user == person.id else n for n in table.notices)
    return replace(table, notices=tuple(notices))


def forget(table: Table, user: int) -> Table:
    """The table without a person's id or name, and still playable by the others."""
    if table.open and user in table.owners:
        table = leave(table, Person(user, ""))
    if declined := table.challenged is not None and table.challenged.id == user:
        table = table.close("declined")
    table = rename(table, Person(user, ""))
    for index, seat in enumerate(table.seats):
        if user in seat.holders:
            table = table.with_seat(
                index,
                holders=tuple(FORGOTTEN if holder == user else holder for holder in seat.holders),
                user=None if seat.user == user else seat.user,
                forgotten=(*seat.forgotten, table.mark(user)) if table.open else (),
            )
    mark = table.mark(user) if table.open else ""
    if table.pause and table.pause.by == user:
        table = replace(table, pause=replace(table.pause, by=None))
    return replace(
        table,
        host=FORGOTTEN if table.host == user else table.host,
        challenged=None if declined else table.challenged,
        invited=tuple(other for other in table.invited if other != user),
        called=tuple(other for other in table.called if other != user),
        cuts=tuple(Cut(FORGOTTEN, c.word, mark) if c.user == user else c for c in table.cuts),
        notices=tuple(replace(n, user=None) if n.user == user else n for n in table.notices),
    )
