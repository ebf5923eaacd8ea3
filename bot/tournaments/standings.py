"""What a game is worth, and who is ahead."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from bot.tables import results
from bot.tables.log import LogEntry
from bot.tables.model import Concession, Status, Table
from bot.tournaments.model import WIN, Outcome, Stage, Tournament
from engine.game.state import result


class Standing(Struct):
    entrant: int
    points: float = 0
    tiebreak: Fraction = Fraction(0)  # the mean points of the opponents met
    score: int = 0  # over all their games


def outcomes(table: Table, log: Sequence[LogEntry]) -> tuple[Outcome, ...]:
    """By seat, for a table that has ended. Those who are level share their places' points."""
    assert table.game is not None
    if table.void:
        unruled = outcomes(replace(table, ruling=None), log)
        return tuple(Outcome(0, absent=each.absent) for each in unruled)
    places = [place or 1 for place in results.places(table)]
    forfeits, scores = results.forfeits(table), result(table.game).scores
    resigned = {i for i, seat in enumerate(table.seats) if seat.conceded is Concession.RESIGNED}
    came = results.movers(log) | resigned | {table.awarded_to}
    finished = table.status is Status.FINISHED

    def outcome(seat: int) -> Outcome:
        if seat in forfeits:
            return Outcome(0, absent=seat not in came)
        behind = sum(place > places[seat] for place in places)
        level = places.count(places[seat]) - 1
        points = WIN * (behind + level / 2) / (len(places) - 1)
        if not finished:
            return Outcome(points)
        return Outcome(points, scores[seat].total, absent=seat not in came)

    return tuple(outcome(seat) for seat in range(len(places)))


def drawn(players: int) -> tuple[Outcome, ...]:
    return (Outcome(WIN / 2),) * players


def standings(tournament: Tournament) -> list[Standing]:
    """Best first. Whoever is out comes after everyone who is not, and no two share a place."""
    rows = [Standing(number) for number in range(len(tournament.entrants))]
    met: list[list[int]] = [[] for _ in rows]
    for played in tournament.rounds:
        if played.bye is not None:
            rows[played.bye].points += WIN
        for match in played.matches:
            for player, outcome in zip(match.players, match.outcomes or (), strict=False):
                rows[player].points += outcome.points
                rows[player].score += outcome.score
                met[player] += [other for other in match.players if other != player]
    for row, opponents in zip(rows, met, strict=True):
        row.tiebreak = Fraction(sum(rows[o].points for o in opponents)) / max(1, len(opponents))

    def rank(row: Standing) -> tuple[bool, float, Fraction, int, int]:
        out = tournament.entrants[row.entrant].out is not None
        return out, -row.points, -row.tiebreak, -row.score, row.entrant

    return sorted(rows, key=rank)


def winner(tournament: Tournament) -> Standing | None:
    """The best of a finished tournament, unless nobody who is still in it has any points."""
    if tournament.stage is not Stage.FINISHED or not tournament.remaining:
        return None
    best = standings(tournament)[0]
    return best if best.points else None
