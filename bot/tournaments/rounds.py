"""A running tournament's steps, from a table's end to the next round."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.tables import seats
from bot.tables.model import Table
from bot.tables.votes import brief_span
from bot.tournaments.model import WIN, Cause, Exit, Match, Outcome, Stage, Tournament
from bot.tournaments.pairing import pair
from bot.tournaments.standings import drawn
from engine.game.state import MIN_PLAYERS

THREAD_RETRIES = 5


def patience(tournament: Tournament) -> float:
    """How long everyone waits for a table that cannot be played."""
    return brief_span(tournament.pace)


def table_key(tournament: Tournament, index: int) -> str:
    refusals = tournament.current.matches[index].refusals
    return f"tournament/{tournament.id}/{len(tournament.rounds)}/{index}/{refusals}"


def go_on(tournament: Tournament) -> Tournament:
    """Once every table of a round is decided, pair the next round or finish."""
    current = tournament.current
    if tournament.stage is not Stage.RUNNING or current.undecided:
        return tournament
    if current.matches and all(match.refusals > THREAD_RETRIES for match in current.matches):
        return tournament.cancelled(Cause.NO_THREADS)
    if len(tournament.rounds) == tournament.length or len(tournament.remaining) < MIN_PLAYERS:
        return replace(tournament, stage=Stage.FINISHED)
    return replace(tournament, rounds=(*tournament.rounds, pair(tournament)))


def seat(tournament: Tournament, index: int, table_id: str) -> Tournament:
    """Ready a match for its table, without anyone who has left since it was paired."""
    paired = tournament.current.matches[index].players
    players = tuple(player for player in paired if not tournament.entrants[player].out)
    if len(players) >= MIN_PLAYERS:
        return tournament.with_match(index, players=players, table=table_id)
    return decide(tournament, index, [Outcome(WIN if p in players else 0) for p in paired])


def decide(tournament: Tournament, index: int, outcomes: Sequence[Outcome]) -> Tournament:
    match = tournament.current.matches[index]
    for player, outcome in zip(match.players, outcomes, strict=True):
        if outcome.absent and not tournament.entrants[player].out:
            tournament = tournament.with_entrant(player, out=Exit.ABSENT)
    return tournament.with_match(index, outcomes=tuple(outcomes), blocked_since=None)


def note_block(tournament: Tournament, index: int, now: float, *, blocked: bool) -> Tournament:
    since = tournament.current.matches[index].blocked_since
    if blocked == (since is not None):
        return tournament
    return tournament.with_match(index, blocked_since=now if blocked else None)


def had_no_thread(table: Table) -> bool:
    return any((n.kind, n.detail) == ("closed", "no-thread") for n in table.notices)


def thread_refused(tournament: Tournament, index: int, now: float) -> Tournament:
    """Try a new table after a wait, in case someone mends the cause. In the end it is a draw."""
    match = tournament.current.matches[index]
    if match.refusals == THREAD_RETRIES:
        tournament = tournament.with_match(index, refusals=match.refusals + 1)
        return decide(tournament, index, drawn(len(match.players)))
    if not has_waited(match, now, patience(tournament) / THREAD_RETRIES):
        return note_block(tournament, index, now, blocked=True)
    return tournament.with_match(index, table="", blocked_since=None, refusals=match.refusals + 1)


def has_waited(match: Match, now: float, seconds: float) -> bool:
    return match.blocked_since is not None and now >= match.blocked_since + seconds


def leavers(tournament: Tournament, match: Match) -> list[int]:
    """The seats of those who have left the tournament."""
    return [i for i, player in enumerate(match.players) if tournament.entrants[player].out]


def unseat(table: Table, leaving: Sequence[int]) -> Table:
    """Whoever is then left alone has won, and need not play the computer while others wait."""
    for index in leaving:
        if table.open and table.seats[index].user is not None:
            table = seats.vacate(table.tell("left", index), index)
    return table.close("walkover") if len(table.owners) < MIN_PLAYERS else table


def call_off(table: Table) -> Table:
    """A rated game that has begun is played out, or cancelling would be a way out of losing."""
    return table if table.rated and table.move_number else table.close("cancelled")
