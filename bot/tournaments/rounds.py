"""A running tournament's steps, from a table's end to the next round."""

import math
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from bot.tables import results, seats
from bot.tables.log import LogEntry
from bot.tables.model import MINUTE, Table
from bot.tables.votes import brief_span
from bot.tournaments.model import WIN, CancelReason, Exit, Match, Outcome, Stage, Tournament
from bot.tournaments.pairing import pair
from bot.tournaments.standings import drawn
from engine.rules.limits import MIN_PLAYERS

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
        return tournament.cancelled(CancelReason.NO_THREADS)
    if len(tournament.rounds) == tournament.length or len(tournament.remaining) < MIN_PLAYERS:
        return tournament.finished()
    return replace(tournament, rounds=(*tournament.rounds, pair(tournament)))


def note_end(tournament: Tournament, unix_time: int) -> Tournament:
    """Record when the round ends at the latest, in whole minutes so that it seldom changes."""
    current = replace(tournament.current, ends_by=MINUTE * math.ceil(unix_time / MINUTE))
    return replace(tournament, rounds=(*tournament.rounds[:-1], current))


def latest_end(tournament: Tournament) -> int | None:
    """The Unix time by which the last round ends if no clock is stopped, if that is known."""
    signing_up = tournament.stage is Stage.SIGN_UP
    known = tournament.starts_at if signing_up else tournament.current.ends_by
    if known is None or tournament.round_length is None or tournament.length is None:
        return None
    return known + (tournament.length - len(tournament.rounds)) * tournament.round_length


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
    return tournament.with_match(index, outcomes=tuple(outcomes), stalled_since=None)


def correct(tournament: Tournament, table_id: str, outcomes: Sequence[Outcome]) -> Tournament:
    """Replace a decided game's outcomes. Every pairing stands.

    Someone who was dropped for missing this game, and now has not, is back in.
    """
    rounds = []
    for played in tournament.rounds:
        matches = list(played.matches)
        for index, match in enumerate(matches):
            if match.table == table_id and match.outcomes is not None:
                matches[index] = replace(match, outcomes=tuple(outcomes))
                for player, old, new in zip(match.players, match.outcomes, outcomes, strict=True):
                    if old.absent and not new.absent:
                        tournament = _readmitted(tournament, player)
        rounds.append(replace(played, matches=tuple(matches)))
    return replace(tournament, rounds=tuple(rounds))


def _readmitted(tournament: Tournament, number: int) -> Tournament:
    entrant = tournament.entrants[number]
    dropped = entrant.user is not None and entrant.out is Exit.ABSENT
    return tournament.with_entrant(number, out=None) if dropped else tournament


def note_stall(tournament: Tournament, index: int, now: float, *, stalled: bool) -> Tournament:
    since = tournament.current.matches[index].stalled_since
    if stalled == (since is not None):
        return tournament
    return tournament.with_match(index, stalled_since=now if stalled else None)


def thread_refused(tournament: Tournament, index: int, now: float) -> Tournament:
    """Try a new table after a wait, in case someone mends the cause. In the end it is a draw."""
    match = tournament.current.matches[index]
    if match.refusals == THREAD_RETRIES:
        tournament = tournament.with_match(index, refusals=match.refusals + 1)
        return decide(tournament, index, drawn(len(match.players)))
    if not has_waited(match, now, patience(tournament) / THREAD_RETRIES):
        return note_stall(tournament, index, now, stalled=True)
    return tournament.with_match(index, table="", stalled_since=None, refusals=match.refusals + 1)


def has_waited(match: Match, now: float, seconds: float) -> bool:
    return match.stalled_since is not None and now >= match.stalled_since + seconds


def leavers(tournament: Tournament, match: Match) -> dict[int, Exit]:
    """The seats of those who are out of the tournament, each with the reason."""
    reasons = (tournament.entrants[player].out for player in match.players)
    return {index: why for index, why in enumerate(reasons) if why}


def unseat(table: Table, leaving: Mapping[int, Exit]) -> Table:
    """Give up these seats together, so that none of them wins by being the last to go."""
    held = [index for index in leaving if table.open and table.seats[index].user is not None]
    for index in held:
        table = seats.stand_in(table, index)
    for index in held:
        detail = Exit.REMOVED.value if leaving[index] is Exit.REMOVED else ""
        table = seats.vacate(table.tell("left", index, detail), index) if table.open else table
    return table


def call_off(table: Table, cause: CancelReason | None, log: Sequence[LogEntry]) -> Table:
    """Close a cancelled tournament's table, given its log as it was a moment ago.

    A rated game in which a person has moved is played out if it can be, or cancelling would be a
    way out of losing it.
    """
    if cause is CancelReason.CHANNEL_GONE:
        return table.close("channel")
    begun = results.movers([*log, *table.log])
    return table if table.rated and begun else table.close("cancelled")
