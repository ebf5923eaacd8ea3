"""Looking back on a finished game."""

import re
from datetime import UTC, datetime
from functools import partial

from msgspec.structs import replace

from bot.chat.features.inspect import board_screen
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import on_control
from bot.chat.screens import markup
from bot.chat.screens.blocks import (
    MOST_OPTIONS,
    Art,
    Document,
    Menu,
    Option,
    Screen,
    Style,
    control,
)
from bot.chat.screens.names import seat_names
from bot.tables.model import Status
from bot.tables.refused import Refused
from engine.deal import new_game, replay
from engine.scoring import score
from engine.state import Game
from engine.transcript import write_transcript
from engine.views import view
from render.pictures import draw_score_chart
from render.records import score_lines
from render.text import narration
from render.text.plaintext import shorten

_TABLE_ID = re.compile(r"[0-9a-f]{12}\Z")
_LONGEST_SUMMARY = 80


async def replay_command(context: Context, game: str | None = None) -> Screen:
    named = _TABLE_ID.search((game or "").strip())
    found = await context.app.store.tables.finished_in(
        context.channel, named[0] if named else game or "", 1
    )
    if not found:
        raise Refused("no-such-replay" if game else "no-replay")
    context.loaded = await context.app.store.tables.get(found[0].id)
    return await overview(context)


async def finished_games(context: Context, text: str) -> list[Option]:
    options = []
    for table_id, ended in await context.app.store.tables.finished_in(
        context.channel, text, MOST_OPTIONS
    ):
        table = await context.app.store.tables.get(table_id)
        assert table.game is not None
        labels = context.labels
        scores = labels.listing(
            f"{labels.player(name, seat)} {labels.number(score(table.game, seat).total)}"
            for seat, name in enumerate(seat_names(table, context.language))
        )
        summary = context.labels.parts(f"{datetime.fromtimestamp(ended, UTC):%Y-%m-%d}", scores)
        options.append(
            Option(context.labels.parts(shorten(summary, _LONGEST_SUMMARY), table_id), table_id)
        )
    return options


@on_control("replay")
async def overview(context: Context) -> Screen:
    """The scores over time, and the transcript."""
    table, positions = context.table, await positions_of(context)
    final = positions[-1]
    firsts = [positions[step] for step in _round_starts(positions)]
    scores = [
        [score(game, seat).total for game in (*firsts, final)] for seat in range(len(table.seats))
    ]
    transcript = write_transcript(final, bytes.fromhex(table.seed), table.salt)
    screen = context.say(
        narration.result_lines(context.words, view(final), context.names),
        score_lines(context.words, context.names, scores) if context.personal.text_mode else None,
        markup.small(context.words("replay-transcript")),
        rows=[
            [
                context.button("step-through", "step", "start", 0, style=Style.MAIN),
                context.button("review", "review"),
            ]
        ],
    )
    screen = replace(screen, documents=[Document(f"nar-{table.id}.json", transcript)])
    if context.personal.text_mode:
        return screen
    alt = " ".join(score_lines(context.labels, context.names, scores))
    draw = partial(draw_score_chart, scores, context.names, context.labels)
    return replace(screen, art=Art("scores", alt, draw))


@on_control("step")
async def step(context: Context, _control: str, step_text: str) -> Screen:
    """The board after some number of moves. `_control` only keeps equal steps' ids apart."""
    positions = await positions_of(context)
    number, last = int(step_text), len(positions) - 1
    seen = view(positions[number])
    lines = [context.words("replay-step", step=number, last=last)]
    for event in seen.history[len(positions[number - 1].history) if number else 0 :]:
        lines += narration.event_lines(context.words, seen, context.names, event)
    if seen.over:
        lines += narration.result_lines(context.words, seen, context.names)
    buttons = [
        replace(
            context.button(name, "step", name, to), disabled=to == number or not 0 <= to <= last
        )
        for name, to in (("first", 0), ("back", number - 1), ("next", number + 1), ("last", last))
    ]
    starts = _round_starts(positions)
    rounds = [
        Option(context.labels("replay-round", round=positions[start].round), str(start))
        for start in starts[:: -(-len(starts) // MOST_OPTIONS)]
    ]
    jump = Menu(context.labels("menu-round"), control("step", context.table.id, "round"), rounds)
    return board_screen(
        context, seen, context.names, lines, [[*buttons, context.button("scores", "replay")], jump]
    )


async def positions_of(context: Context) -> list[Game]:
    """The opening, and the position after each move."""
    table = context.table
    if table.status is not Status.FINISHED:
        raise Refused("no-replay")
    opening = new_game(table.cards, len(table.seats), bytes.fromhex(table.seed), table.salt)
    return replay(opening, await context.app.store.tables.moves(table.id))


def _round_starts(positions: list[Game]) -> list[int]:
    return [
        step
        for step, game in enumerate(positions)
        if step == 0 or game.round != positions[step - 1].round
    ]
