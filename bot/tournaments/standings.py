"""What a game is worth, and who is ahead."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from bot.tables import results
from bot.tables.log import Author, Entry
from bot.tables.model import Status, Table
from bot.tournaments.model import WIN, Outcome, Stage, Tournament
from engine.rules.scoring import result


class Standing(Struct):
    entrant: int
    points: float = 0
    tiebreak: Fraction = Fraction(0)  # the mean points of the opponents met
    score: int = 0  # over all their games


def outcomes(table: Table, log: Sequence[Entry]) -> tuple[Outcome, ...]:
    """By seat, for a table that has ended. Those who are level share their places' points."""
    assert table.game is not None
    places = [place or 1 for place in results.places(table)]
    forfeits, scores = results.forfeits(table), result(table.game).scores
    moved = {entry.event.seat for entry in log if entry.author is Author.PERSON}
    finished = table.status is Status.FINISHED

    def outcome(seat: int) -> Outcome:
        if seat in forfeits:
            return Outcome(0, absent=seat not in moved)
        behind = sum(place > places[seat] for place in places)
        level = places.count(places[seat]) - 1
        points = WIN * (behind + level / 2) / (len(places) - 1)
        if not finished:
            return Outcome(points)
        return Outcome(points, scores[seat].total, absent=seat not in moved)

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
    if tournament.stage is not Stage.FINISHED or not tournament.remaining:
        return None
    return standings(tournament)[0]
