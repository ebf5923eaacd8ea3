"""Looking back on a finished game."""

import re
from datetime import UTC, datetime
from functools import partial

from msgspec.structs import replace

from bot.chat import markup
from bot.chat.call import Call
from bot.chat.controls import on_control
from bot.chat.handlers.looking import board_screen
from bot.chat.names import seat_names
from bot.chat.screens import MOST_OPTIONS, Art, Document, Menu, Option, Screen, Style, control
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


async def replay_command(call: Call, game: str | None = None) -> Screen:
    named = _TABLE_ID.search((game or "").strip())
    found = await call.app.store.tables.finished_in(
        call.channel, named[0] if named else game or "", 1
    )
    if not found:
        raise Refused("no-such-replay" if game else "no-replay")
    call.loaded = await call.app.store.tables.get(found[0].id)
    return await overview(call)


async def finished_games(call: Call, text: str) -> list[Option]:
    options = []
    for table_id, ended in await call.app.store.tables.finished_in(
        call.channel, text, MOST_OPTIONS
    ):
        table = await call.app.store.tables.get(table_id)
        assert table.game is not None
        scores = call.labels.listing(
            f"{call.labels.player(name, seat)} {call.labels.number(score(table.game, seat).total)}"
            for seat, name in enumerate(seat_names(table, call.language))
        )
        summary = call.labels.parts(f"{datetime.fromtimestamp(ended, UTC):%Y-%m-%d}", scores)
        options.append(
            Option(call.labels.parts(shorten(summary, _LONGEST_SUMMARY), table_id), table_id)
        )
    return options


@on_control("replay")
async def overview(call: Call) -> Screen:
    """The scores over time, and the transcript."""
    table, positions = call.table, await positions_of(call)
    final = positions[-1]
    firsts = [positions[step] for step in _round_starts(positions)]
    scores = [
        [score(game, seat).total for game in (*firsts, final)] for seat in range(len(table.seats))
    ]
    transcript = write_transcript(final, bytes.fromhex(table.seed), table.salt)
    screen = call.say(
        narration.result_lines(call.words, view(final), call.names),
        score_lines(call.words, call.names, scores) if call.personal.text_mode else None,
        markup.small(call.words("replay-transcript")),
        rows=[
            [
                call.button("step-through", "step", "start", 0, style=Style.MAIN),
                call.button("review", "review"),
            ]
        ],
    )
    screen = replace(screen, documents=[Document(f"nar-{table.id}.json", transcript)])
    if call.personal.text_mode:
        return screen
    alt = " ".join(score_lines(call.labels, call.names, scores))
    draw = partial(draw_score_chart, scores, call.names, call.labels)
    return replace(screen, art=Art("scores", alt, draw))


@on_control("step")
async def step(call: Call, _control: str, step_text: str) -> Screen:
    """The board after some number of moves. `_control` only keeps equal steps' ids apart."""
    positions = await positions_of(call)
    number, last = int(step_text), len(positions) - 1
    seen = view(positions[number])
    lines = [call.words("replay-step", step=number, last=last)]
    for event in seen.history[len(positions[number - 1].history) if number else 0 :]:
        lines += narration.event_lines(call.words, seen, call.names, event)
    if seen.over:
        lines += narration.result_lines(call.words, seen, call.names)
    buttons = [
        replace(call.button(name, "step", name, to), disabled=to == number or not 0 <= to <= last)
        for name, to in (("first", 0), ("back", number - 1), ("next", number + 1), ("last", last))
    ]
    starts = _round_starts(positions)
    rounds = [
        Option(call.labels("replay-round", round=positions[start].round), str(start))
        for start in starts[:: -(-len(starts) // MOST_OPTIONS)]
    ]
    jump = Menu(call.labels("menu-round"), control("step", call.table.id, "round"), rounds)
    return board_screen(
        call, seen, call.names, lines, [[*buttons, call.button("scores", "replay")], jump]
    )


async def positions_of(call: Call) -> list[Game]:
    """The opening, and the position after each move."""
    table = call.table
    if table.status is not Status.FINISHED:
        raise Refused("no-replay")
    opening = new_game(table.cards, len(table.seats), bytes.fromhex(table.seed), table.salt)
    return replay(opening, await call.app.store.tables.moves(table.id))


def _round_starts(positions: list[Game]) -> list[int]:
    return [
        step
        for step, game in enumerate(positions)
        if step == 0 or game.round != positions[step - 1].round
    ]
