"""A tournament from its sign-up to its winner, whose tables are played like any other."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

from benchmarks.faults.retrying import Life, Persistence
from bot.tournaments.model import Stage, Tournament
from harness.loopback.party import Party
from harness.loopback.tournament_players import Cup


async def hold(cup: Cup, rounds: int, life: Life, play: Callable[[Party], object]) -> None:
    """Returns once its end is announced. `play` is given each table as it opens."""
    persistence = Persistence(life)
    while (tournament := await cup.look()) is None or tournament.open or not _announced(cup):
        for party in await cup.new_parties(tournament) if tournament else ():
            play(party)
        # Its tables have their own checks for freezing, so any move at one is progress.
        moves = [(await party.stored()).log_length for party in cup.parties.values()]
        stage = tournament and (tournament.stage, len(tournament.entrants), moves)
        await persistence.attempt("the tournament", stage, partial(_next, cup, tournament, rounds))


def went_right(cup: Cup, tournament: Tournament, rounds: int) -> Iterator[str]:
    if (tournament.stage, len(tournament.rounds)) != (Stage.FINISHED, rounds):
        yield f"it is {tournament.stage} after {len(tournament.rounds)} rounds of {rounds}"
    matches = [match for each in tournament.rounds for match in each.matches]
    if sorted(match.table for match in matches) != sorted(cup.parties):
        yield "its matches are not the tables that were played"
    if (used := sum(bool(thread.posted) for thread in cup.threads)) != len(matches):
        yield f"{used} threads were used for {len(matches)} matches"
    if any(not match.outcomes or any(o.absent for o in match.outcomes) for match in matches):
        yield "a match that was played has no result"
    if [message.has_picture for message in cup.channel.posted] != [True, False]:
        yield "its channel does not have one standings message and one announcement"


def _announced(cup: Cup) -> bool:
    return any(not message.has_picture for message in cup.channel.posted)


async def _next(cup: Cup, tournament: Tournament | None, rounds: int) -> None:
    organiser, channel = cup.people[0], cup.channel
    if tournament is None:
        await organiser.run(channel, "nar-tournament new", rounds=rounds)
    elif tournament.stage is not Stage.SIGN_UP:
        await asyncio.sleep(1)
    elif missing := [p for p in cup.people if tournament.number_of(p.user.id) is None]:
        await missing[0].run(channel, "nar-tournament join")
    else:
        await organiser.run(channel, "nar-tournament start")
