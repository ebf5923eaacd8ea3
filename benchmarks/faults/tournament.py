"""A tournament from its sign-up to its winner, whose tables are played like any other."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.faults.retrying import Retrier, Uptime
from bot.tournaments.model import Stage, Tournament
from harness.loopback.party import Party
from harness.loopback.people import Value
from harness.loopback.tournament_players import TournamentPlayers


async def hold(
    players: TournamentPlayers, rounds: int, uptime: Uptime, play: Callable[[Party], object]
) -> None:
    """Returns once its end is announced. `play` is given each table as it opens."""
    retrier = Retrier(uptime)
    while (
        (tournament := await players.look()) is None or tournament.open or not _announced(players)
    ):
        for party in await players.new_parties(tournament) if tournament else ():
            play(party)
        # Its tables have their own checks for freezing, so any move at one is progress.
        moves = [(await party.stored()).log_length for party in players.parties.values()]
        stage = tournament and (tournament.stage, len(tournament.entrants), moves)
        await retrier.attempt("the tournament", stage, partial(_next, players, tournament, rounds))


def check(players: TournamentPlayers, tournament: Tournament, rounds: int) -> Iterator[str]:
    if (tournament.stage, len(tournament.rounds)) != (Stage.FINISHED, rounds):
        yield f"it is {tournament.stage} after {len(tournament.rounds)} rounds of {rounds}"
    matches = [match for each in tournament.rounds for match in each.matches]
    if sorted(match.table for match in matches) != sorted(players.parties):
        yield "its matches are not the tables that were played"
    if (used := sum(bool(thread.posted) for thread in players.threads)) != len(matches):
        yield f"{used} threads were used for {len(matches)} matches"
    if any(not match.outcomes or any(o.absent for o in match.outcomes) for match in matches):
        yield "a match that was played has no result"
    if [message.has_picture for message in players.channel.posted] != [True, False]:
        yield "its channel does not have one standings message and one announcement"


def _announced(players: TournamentPlayers) -> bool:
    return any(not message.has_picture for message in players.channel.posted)


async def _next(players: TournamentPlayers, tournament: Tournament | None, rounds: int) -> None:
    organiser, channel = players.people[0], players.channel
    if tournament is None:
        # The round is long enough for a slow machine, and short enough to be played live.
        options: dict[str, Value] = {"name": "Winter جام", "round_length": "3h", "rounds": rounds}
        await organiser.run(channel, "nar-tournament new", **options)
    elif tournament.stage is not Stage.SIGN_UP:
        await asyncio.sleep(1)
    elif missing := [p for p in players.people if tournament.number_of(p.user.id) is None]:
        await missing[0].run(channel, "nar-tournament join")
    else:
        await organiser.run(channel, "nar-tournament start")
