"""Looking back on a finished game. Replaying one grows with it, so that is done off the loop."""

import asyncio
import re
from datetime import UTC, datetime
from functools import partial

from msgspec.structs import replace

from bot.chat.features.inspect import board_screen
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import markup
from bot.chat.screens.blocks import MOST_OPTIONS, Art, Document, Menu, Option, Reply, Style
from bot.chat.screens.controls import Number, TableControl
from bot.chat.screens.names import seat_names
from bot.chat.screens.outcome import outcome_lines
from bot.chat.screens.table_controls import AskReview, ShowReplay
from bot.chat.screens.widgets import pager
from bot.tables import concessions, results
from bot.tables.model import Table
from bot.tables.refused import Refused
from engine.game.deal import replay
from engine.game.state import Game, score
from engine.game.transcript import write_transcript
from engine.game.views import view
from render.pictures import draw_score_chart
from render.records import score_lines
from render.text import narration
from render.text.plaintext import shorten

_TABLE_ID = re.compile(r"[0-9a-f]{12}(?=\u2069?\Z)")
_LONGEST_SUMMARY = 76


class Step(TableControl, verb="step"):
    moves: Number


async def _finished_games(context: Context, text: str) -> dict[str, str]:
    store, labels, found = context.app.store, context.labels, {}
    for table_id, ended in await store.finished.search(context.channel, text, MOST_OPTIONS):
        table = await store.tables.get(table_id)
        assert table.game is not None
        scores = labels.listing(
            f"{labels.player(name, seat)} {labels.number(score(table.game, seat).total)}"
            for seat, name in enumerate(seat_names(table, context.language))
        )
        summary = labels.parts(f"{datetime.fromtimestamp(ended, UTC):%Y-%m-%d}", scores)
        found[table_id] = labels.parts(shorten(summary, _LONGEST_SUMMARY), table_id)
    return found


@nar.command("replay", suggest={"game": _finished_games})
async def find(context: Context, game: str | None = None) -> Reply:
    store, named = context.app.store, _TABLE_ID.search((game or "").strip())
    found = await store.finished.search(context.channel, named[0] if named else game or "", 1)
    if not found:
        raise Refused("no-such-replay" if game else "no-replay")
    context.loaded = await store.tables.get(found[0].id)
    return await overview(context)


@handles(ShowReplay)
async def overview(context: Context) -> Reply:
    """The scores over time, and the transcript."""
    table, words = await _replayable(context), context.words
    scores, transcript = await asyncio.to_thread(_record, table)
    stepping = context.button("step-through", Step(table.id, 0), Style.MAIN)
    screen = context.say(
        outcome_lines(words, table),
        score_lines(words, context.names, scores) if context.personal.text_mode else None,
        markup.small(words("replay-transcript")),
        rows=[[stepping, context.button("review", AskReview(table.id))]],
    )
    screen = replace(screen, documents=[Document(f"nar-{table.id}.json", transcript)])
    if context.personal.text_mode:
        return screen
    alt = " ".join(score_lines(context.labels, context.names, scores))
    draw = partial(draw_score_chart, scores, context.names, context.labels)
    return replace(screen, art=Art("scores", alt, draw))


@handles(Step)
async def step(context: Context, control: Step) -> Reply:
    """The board after some number of moves."""
    table, words, labels = await _replayable(context), context.words, context.labels
    positions, starts = await asyncio.to_thread(_positions, table)
    last = len(positions) - 1
    number = min(control.moves, last)
    seen = table.public_view() if number == last else view(positions[number])
    lines = [words("replay-step", step=number, last=last)]
    for event in seen.history[len(positions[number - 1].history) if number else 0 :]:
        lines += narration.event_lines(words, seen, context.names, event)
    if number == last:
        lines += outcome_lines(words, table)
    steps = {"first": -last, "back": -1, "next": 1, "last": last}
    buttons = pager(labels, partial(Step, table.id), number, last, **steps)
    buttons.append(context.button("scores", ShowReplay(table.id)))
    rounds = [
        Option(labels("replay-round", round=positions[start].round), Step(table.id, start))
        for start in starts[:: -(-len(starts) // MOST_OPTIONS)]
    ]
    jump = Menu(labels("menu-round"), rounds)
    return board_screen(
        context,
        seen,
        context.names,
        lines,
        [buttons, jump],
        results.forfeits(table),
        overruled=table.ruling is not None,
    )


async def _replayable(context: Context) -> Table:
    if not context.table.replayable:
        raise Refused("no-replay")
    if await context.app.store.daily.is_secret(context.table.seed):
        raise Refused("daily-still-secret")
    return context.table


def _positions(table: Table) -> tuple[list[Game], list[int]]:
    """The opening and the position after each move, and which of them begin a round."""
    positions = replay(table.opening(), table.moves())
    rounds = [game.round for game in positions]
    return positions, [n for n, now in enumerate(rounds) if n == 0 or now != rounds[n - 1]]


def _record(table: Table) -> tuple[list[list[int]], bytes]:
    positions, starts = _positions(table)
    ends = dict.fromkeys([*starts[1:], len(positions) - 1])  # it may be conceded as a round begins
    charted = [positions[number] for number in (0, *ends)]
    scores = [[score(game, seat).total for game in charted] for seat in range(len(table.seats))]
    seed, winner = bytes.fromhex(table.seed), concessions.conceded_to(table)
    return scores, write_transcript(positions[-1], seed, table.salt, conceded_to=winner)
