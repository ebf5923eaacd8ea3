"""The report of `nar simulate` as a picture."""

from collections.abc import Mapping, Sequence

from engine.simulation import Summary
from engine.simulation.estimates import Estimate
from render.pictures.charts.column import ROW, Column, Scale
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.palette import BRASS, NIGHT, indexed
from render.pictures.drawing.sheet import Picture, save
from render.pictures.symbols.tokens import CLAN_COLOURS

_COLUMN_WIDTH = 620
_MARGIN = 20
_ROOM_BESIDE_CARDS = 1200  # ample; the picture is cut to what was drawn


def draw_report(summaries: Sequence[Summary]) -> Picture:
    """Return the chart of a simulation, with a column for each summary."""
    height = _ROOM_BESIDE_CARDS + ROW * max(len(summary.cards) for summary in summaries)
    canvas = Canvas.blank((_COLUMN_WIDTH * len(summaries), height), NIGHT)
    columns = [Column(canvas, box.inset(_MARGIN)) for box in canvas.box.columns(len(summaries))]
    for column, summary in zip(columns, summaries, strict=True):
        _draw_course(column, summary)
        _draw_cards(column, summary)
        _draw_wins(column, summary)  # last, because its height varies from column to column
    bottom = round(max(column.filled_to for column in columns)) + _MARGIN
    return save(indexed(canvas.image.crop((0, 0, canvas.image.width, bottom))))


def _draw_course(column: Column, summary: Summary) -> None:
    column.title(
        f"{summary.players} players, {summary.games:,} games",
        "White lines are 95% confidence intervals; an upright line is a fair share.",
    )
    column.histogram(f"Rounds (median {summary.median_rounds.value:g})", summary.lengths)
    _simple(column, Scale("Endings"), {e.replace("_", " "): s for e, s in summary.endings.items()})
    lively = {
        "abilities used": summary.activated,
        "starter laid": summary.starter_laid,
        "moves that take": summary.takings,
        "can buy any card": summary.rich_turns,
    }
    _simple(column, Scale("Play"), lively)
    most_points = max(1.0, summary.points["total"].high)
    _simple(column, Scale("Mean points", most_points, pattern="{:.1f}"), summary.points)


def _draw_wins(column: Column, summary: Summary) -> None:
    seats = {f"seat {number}": wins for number, wins in enumerate(summary.wins_by_seat, 1)}
    levels = summary.wins_by_player if len(summary.wins_by_player) > 1 else {}
    _simple(column, Scale("Wins", mark=summary.fair_share), levels | seats)


def _draw_cards(column: Column, summary: Summary) -> None:
    scales = [
        Scale("Bought, when offered", pattern="{:.0%}"),
        Scale("Its buyers win", 2 * summary.fair_share, summary.fair_share, "{:.0%}"),
    ]
    column.bars(
        scales,
        [
            (
                each.card.name.get("en", each.card.id),
                CLAN_COLOURS[each.card.clan],
                (each.taken, each.wins),
            )
            for each in summary.cards
        ],
    )


def _simple(column: Column, scale: Scale, figures: Mapping[str, Estimate]) -> None:
    column.bars([scale], [(label, BRASS, [figure]) for label, figure in figures.items()])
