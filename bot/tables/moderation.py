"""What a server's moderator does to a table: rule on its result, or take a blocked person out."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.tables import lobby, results, seats
from bot.tables.model import Person, Ruling, Status, Table
from bot.tables.refused import Refused


def rule(table: Table, moderator: Person, winner: Person | None) -> Table:
    """Award the game to `winner`, or void it if that is None. A running game ends.

    Raises `Refused` if the moderator played in it, the winner did not, or nothing would change.
    """
    if table.game is None:
        raise Refused("no-game-to-rule-on")
    if table.has_seated(moderator.id):
        raise Refused("own-result")
    ruling = Ruling(_seat_of(table, winner) if winner else None)
    ruled = replace(table.close("moderator"), ruling=ruling)
    won_already = winner is not None and results.placings(ruled) == results.placings(table)
    if won_already or ruling == table.ruling:
        raise Refused("same-result")
    return ruled


def require_no_stake(tables: Iterable[Table], moderator: Person) -> None:
    """Raise `Refused` if a forfeit at one of these tables would help the moderator's own result."""
    if any(t.competitive and t.game and moderator.id in t.owners for t in tables):
        raise Refused("block-own-opponent")


def take_out(table: Table, user: int) -> Table:
    """The open table without a person who has been blocked. They forfeit its game."""
    seat = table.seat_of(user)
    if table.status is Status.PLAYING and seat is not None:
        return seats.vacate(table.tell("player-blocked", seat), seat)
    if table.status is not Status.LOBBY:
        return table
    if table.challenged and user in (table.challenged.id, table.host):
        return table.close("player-blocked")
    table = replace(table, invited=tuple(other for other in table.invited if other != user))
    if seat is None:
        return table
    return lobby.leave(table.tell("player-blocked", seat), Person(user, ""))


def _seat_of(table: Table, winner: Person) -> int:
    for index in range(len(table.seats)):
        if (credited := results.credited(table, index)) and credited.id == winner.id:
            return index
    reason = "winner-shared-a-seat" if table.has_seated(winner.id) else "winner-did-not-play"
    raise Refused(reason, player=winner.name)
