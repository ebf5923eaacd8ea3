"""Seats changing hands in a running game."""

from msgspec.structs import replace

from bot.tables import lobby
from bot.tables.model import FORGOTTEN, Person, Status, Table
from bot.tables.refused import Refused
from bot.tables.turns import STAND_IN


def sit(table: Table, person: Person) -> Table:
    """Join a lobby, take one's own seat back from the computer, or volunteer for a vacant one."""
    if table.status is not Status.PLAYING:
        return lobby.join(table, person)
    if (own := table.seat_of(person.id)) is not None:
        if table.seats[own].present:
            raise Refused("already-seated")
        return (
            table.without_release_of(own)
            .with_seat(own, level=None, timeouts=0)
            .tell("took-back", own)
        )
    vacant = [index for index, seat in enumerate(table.seats) if seat.vacant]
    if not vacant:
        raise Refused("no-vacant-seat")
    # Whoever held a seat has seen its hand, and so may only return to that one. A forgotten
    # holder could be anybody.
    held = [
        i for who in (person.id, FORGOTTEN) for i, s in enumerate(table.seats) if who in s.holders
    ]
    index = held[0] if held else vacant[0]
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


def leave(table: Table, person: Person) -> Table:
    if table.status is not Status.PLAYING:
        return lobby.leave(table, person)
    seat = table.own_seat(person)
    if table.owners == [person.id]:
        return table.close("empty")
    return vacate(table.tell("left", seat), seat)


def vacate(table: Table, seat: int) -> Table:
    """Hand a seat to the computer until a volunteer takes it."""
    table = table.without_release_of(seat).with_seat(seat, user=None, level=STAND_IN)
    if table.host in table.owners:
        return table
    owned = [index for index, each in enumerate(table.seats) if each.user is not None]
    heir = max(owned, key=lambda index: table.seats[index].present)
    return replace(table, host=table.seats[heir].user).tell("new-host", heir)


def forget(table: Table, user: int) -> Table:
    """The table without any trace of a person, and still playable by the others."""
    if table.open and user in table.owners:
        table = leave(table, Person(user, ""))
    for index, seat in enumerate(table.seats):
        if user in seat.holders:
            table = table.with_seat(
                index,
                holders=tuple(FORGOTTEN if holder == user else holder for holder in seat.holders),
                name="" if seat.holders[-1] == user else seat.name,
                first_name="" if seat.holders[0] == user else seat.first_name,
                user=None if seat.user == user else seat.user,
            )
    if table.pause and table.pause.by == user:
        table = replace(table, pause=replace(table.pause, by=None))
    return replace(
        table,
        host=FORGOTTEN if table.host == user else table.host,
        invited=tuple(other for other in table.invited if other != user),
        cuts=tuple(replace(c, user=FORGOTTEN) if c.user == user else c for c in table.cuts),
        votes=tuple(replace(v, ayes=tuple(a for a in v.ayes if a != user)) for v in table.votes),
        notices=tuple(
            replace(notice, user=None, name="") if notice.user == user else notice
            for notice in table.notices
        ),
    )
