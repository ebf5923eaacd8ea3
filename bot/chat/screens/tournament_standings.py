"""A tournament's standings as lines, as a picture and as a spreadsheet."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from msgspec.structs import replace

from bot.chat.screens import markup
from bot.chat.screens.blocks import Art, Document
from bot.chat.screens.names import told_apart
from bot.tournaments.model import WIN, Round, Stage, Tournament
from bot.tournaments.standings import standings, winner
from engine.text.csvtext import write_csv
from render.pictures import StandingRow, can_draw, draw_standings
from render.text.words import Words

_LEADERS_IN_ALT_TEXT = 10


def entrant_names(tournament: Tournament, language: str) -> list[str]:
    """Plain text, by entrant."""
    labels = markup.for_labels(language)
    names = [
        e.name or labels("player-number", number=n) for n, e in enumerate(tournament.entrants, 1)
    ]
    return told_apart(labels, names)


def title(words: Words, tournament: Tournament) -> str:
    name = words.foreign(tournament.name) if tournament.name else words("tournament-unnamed")
    number, length = max(1, len(tournament.rounds)), tournament.length or 0
    if tournament.stage is Stage.SIGN_UP and not tournament.name:
        name = words("tournament-of-nar")
    return words(f"tournament-title-{tournament.stage}", name=name, round=number, rounds=length)


def standing_rows(tournament: Tournament, language: str) -> list[StandingRow]:
    names = entrant_names(tournament, language)
    return [
        StandingRow(
            place,
            names[row.entrant],
            row.points,
            float(row.tiebreak),
            dropped=tournament.entrants[row.entrant].out is not None,
            late=tournament.entrants[row.entrant].missed > 0,
        )
        for place, row in enumerate(standings(tournament), start=1)
    ]


def standing_lines(words: Words, rows: Sequence[StandingRow]) -> list[str]:
    return [
        words.parts(
            words("tournament-place", place=row.place, player=words.foreign(row.name)),
            words("tournament-points", points=words.decimal(row.points)),
            words("tournament-tiebreak", tiebreak=words.decimal(row.tiebreak)),
            words("tournament-late") if row.late else "",
            words("tournament-out") if row.dropped else "",
        )
        for row in rows
    ]


def standings_art(tournament: Tournament, language: str) -> Art:
    labels, rows = markup.for_labels(language), standing_rows(tournament, language)
    heading, final = title(labels, tournament), winner(tournament) is not None
    alt = "\n".join([heading, *standing_lines(labels, rows[:_LEADERS_IN_ALT_TEXT])])
    if not can_draw(tournament.name):
        heading = title(labels, replace(tournament, name=""))
    return Art("standings", alt, partial(draw_standings, heading, rows, labels, final=final))


def spreadsheet(tournament: Tournament, language: str) -> Document:
    labels, names = markup.for_labels(language), entrant_names(tournament, language)
    overall = ("place", "name", "points", "tiebreak", "score", "status")
    headings = [labels(f"tournament-column-{column}") for column in overall] + [
        labels(f"tournament-column-round-{column}", round=number)
        for number in range(1, len(tournament.rounds) + 1)
        for column in ("table", "seat", "points")
    ]
    rows: list[Sequence[str | float | None]] = [headings]
    for place, row in enumerate(standings(tournament), start=1):
        out, missed = tournament.entrants[row.entrant].out, tournament.entrants[row.entrant].missed
        figures = _number(row.points), _number(row.tiebreak), row.score
        status = labels(f"tournament-exit-{out}") if out else None
        before = (labels("tournament-late"), None, 0) * missed
        since = tournament.rounds[missed:]
        played = (cell for each in since for cell in _round_cells(labels, each, row.entrant))
        rows.append([place, names[row.entrant], *figures, status, *before, *played])
    return Document("tournament.csv", write_csv(rows))


def _round_cells(labels: Words, played: Round, entrant: int) -> Sequence[str | float | None]:
    if played.bye == entrant:
        return labels("tournament-bye-cell"), None, WIN
    if (index := played.match_of(entrant)) is None:
        return None, None, None
    match = played.matches[index]
    seat = match.players.index(entrant)
    return index + 1, seat + 1, _number(match.outcomes[seat].points) if match.outcomes else None


def _number(value: float | Fraction) -> float:
    return int(value) if value == int(value) else round(float(value), 3)
