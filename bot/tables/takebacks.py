"""Taking a move back: at once if nobody can have gained by it, else if the others allow it."""

from msgspec.structs import replace

from bot.tables.log import Author
from bot.tables.model import MINUTE, Clock, Motion, Notice, Occasion, OwnMove, Person, Table, Undo
from bot.tables.refused import Refused
from bot.tables.time_limits import out_of_time, time_left
from engine.game.deal import replay
from engine.game.moves import takes_from_deck
from engine.game.snapshot import dump_game, load_game
from engine.game.state import Game

TAKEBACKS_WITH_PEOPLE = 3
LEAST_SECONDS_LEFT = 30  # or whoever was asked could time the asker out by allowing it late
_STILL_LOOKING_SECONDS = 2 * MINUTE


def remember(before: Table, after: Table) -> Table:
    """Keep what it takes to undo the move that a person made between these two."""
    game = before.running()
    if not after.open:
        return after
    undo = before.undo
    if undo is None or undo.seat != game.to_move:
        undo = Undo(game.to_move, dump_game(replace(game, history=())))
    drew = takes_from_deck(game, after.running())
    move = OwnMove(before.move_number, before.clock.elapsed(before.now), drew)
    return replace(after, undo=replace(undo, moves=(*undo.moves, move)))


def take_back(table: Table, person: Person, version: int | None = None) -> Table:
    """Undo the person's newest move, or ask the others to allow that."""
    table.require_running()
    table.require_version(version)
    if refusal := obstacle(table, table.own_seat(person)):
        raise refusal
    if table.undo and _needs_consent(table) and len(table.owners) > 1:
        undo = replace(table.undo, asked_at=table.now)
        return replace(table, undo=undo, takeback_allowed_by=(person.id,))
    return _undo(table)


def obstacle(table: Table, seat: int) -> Refused | None:
    """Why this seat cannot take its move back or ask to, if it cannot."""
    if table.occasion is Occasion.DAILY_DEAL:
        return Refused("no-takebacks-daily")
    if not table.seats[seat].present:
        return Refused("computer-has-seat")
    if table.undo is None or table.undo.seat != seat:
        return Refused("move-stands")
    if _is_limited(table) and table.seats[seat].takebacks >= TAKEBACKS_WITH_PEOPLE:
        return Refused("no-takebacks-left", limit=TAKEBACKS_WITH_PEOPLE)
    if table.takeback_allowed_by:
        return Refused("takeback-asked")
    if _needs_consent(table) and table.competitive:
        return Refused("takeback-rated")
    if _needs_consent(table) and table.takeback_refused_in == _turn_of_the_move(table):
        return Refused("takeback-refused")
    if out_of_time(table):
        return Refused("out-of-time")
    if table.round_length and not _can_afford(table, seat):
        return Refused("takeback-no-time")
    return None


def answer(table: Table, person: Person, version: int, *, allow: bool) -> Table:
    table.require_running()
    seat = table.own_seat(person)
    if version != table.log_length or not table.takeback_allowed_by or table.undo is None:
        raise Refused("takeback-lapsed")
    asker, long_ago = table.undo.seat, table.now - table.undo.asked_at > _STILL_LOOKING_SECONDS
    if seat == asker and allow:
        raise Refused("takeback-asked")
    if seat == asker:
        return replace(table, takeback_allowed_by=()).tell("takeback-withdrawn", seat)
    if not allow:
        table = replace(table, takeback_allowed_by=(), takeback_refused_in=_turn_of_the_move(table))
        return table.tell("takeback-refused", seat)
    allowed = tuple(dict.fromkeys((*table.takeback_allowed_by, person.id)))
    table = replace(table, takeback_allowed_by=allowed)
    if waiting_for(table):
        return table
    # Only the first of these pings, since someone who has just asked is still looking.
    return _undo(table).tell("takeback-allowed" if long_ago else "takeback-agreed", asker)


def overtake(table: Table) -> Table:
    """End any request for a takeback because the game is moving on, and say so."""
    if not table.takeback_allowed_by or table.undo is None:
        return table
    return replace(table, takeback_allowed_by=()).tell("takeback-overtaken", table.undo.seat)


def is_asking(table: Table, user: int) -> bool:
    return table.takeback_allowed_by[:1] == (user,)


def news(table: Table, seat: int) -> list[Notice]:
    """How the latest request ended, if the seat's owner has done nothing since."""
    unseen = (notice for notice in table.notices if notice.number >= table.seats[seat].notices_seen)
    endings = [notice for notice in unseen if notice.kind.startswith("takeback-")]
    if table.takeback_allowed_by:
        return []
    return [
        n for n in endings[-1:] if n.kind == "takeback-refused" or n.user == table.seats[seat].user
    ]


def waiting_for(table: Table) -> list[int]:
    """The seats whose owners have yet to allow the takeback that was asked for."""
    answered = (None, *table.takeback_allowed_by)
    return [index for index, seat in enumerate(table.seats) if seat.user not in answered]


def _turn_of_the_move(table: Table) -> tuple[int, int]:
    assert table.undo is not None
    return table.running().history[table.undo.moves[-1].place].round, table.undo.seat


def _is_limited(table: Table) -> bool:
    return table.competitive or len(table.owners) > 1


def _can_afford(table: Table, seat: int) -> bool:
    """Whether the seat's share covers the time that the next player has spent on the move."""
    owed = table.clock.elapsed(table.now)
    return seat == table.turn[1] or time_left(table, seat) - owed >= LEAST_SECONDS_LEFT


def _needs_consent(table: Table) -> bool:
    assert table.undo is not None
    move = table.undo.moves[-1]
    return move.drew or any(event.action for event in table.running().history[move.place + 1 :])


def _undo(table: Table) -> Table:
    assert table.undo is not None
    undo, (*earlier, move) = table.undo, table.undo.moves
    game = _position_before(table, undo, move.place)
    spent = _spent_after_undoing(table, move, same_turn=(game.round, game.to_move) == table.turn)
    seat = table.seats[undo.seat]
    table = table.with_seat(undo.seat, takebacks=seat.takebacks + _is_limited(table))
    table = table.logged(move.place, Author.PERSON, takeback=True)
    # Whoever was told to move or lose their seat no longer has a move to make.
    votes = (
        vote
        for vote in table.votes
        if vote.motion is not Motion.RELEASE or not table.seats[int(vote.subject)].present
    )
    return replace(
        table,
        game=game,
        undo=replace(undo, moves=tuple(earlier)) if earlier else None,
        takeback_allowed_by=(),
        clock=Clock(began=table.now, spent=spent),
        votes=tuple(votes),
    )


def _spent_after_undoing(table: Table, move: OwnMove, *, same_turn: bool) -> float:
    """Return the turn's time that the undoer has spent, which includes all since their move."""
    spent = table.clock.elapsed(table.now)
    if table.round_length:
        return spent  # a turn that has ended is already taken from their share
    spent += 0 if same_turn else move.spent
    limit = table.pace.seconds
    return min(spent, max(move.spent, limit - LEAST_SECONDS_LEFT)) if limit else spent


def _position_before(table: Table, undo: Undo, place: int) -> Game:
    history, first = table.running().history, undo.moves[0].place
    game = replace(load_game(undo.position, table.cards, table.rules), history=history[:first])
    return replay(game, (event.action for event in history[first:place] if event.action))[-1]
