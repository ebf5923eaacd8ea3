"""`/nar leaderboard`: a server's ratings, this month's gains and today's daily deal."""

import asyncio
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from msgspec.structs import replace

from bot.chat.features.daily import margin_text
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import markup
from bot.chat.screens.blocks import Document, Reply, Screen
from bot.chat.screens.controls import Control
from bot.chat.screens.names import told_apart
from bot.tables import days
from bot.tables.ratings import PROVISIONAL_GAMES
from bot.tables.refused import Refused
from engine.text.csvtext import write_csv
from render.text.words import Words

_SHOWN = 15
_ALL = -1


class Ranking(StrEnum):
    RATING = "rating"
    MONTH = "month"
    DAILY = "daily"


class ShowRanking(Control, verb="leaders"):
    ranking: Ranking


class ExportRanking(Control, verb="leaders-csv"):
    ranking: Ranking


class _Row(NamedTuple):
    place: int
    name: str
    figure: int
    games: int


@nar.command(
    "leaderboard",
    choices={"ranking": lambda w: {r.value: w(f"button-ranking-{r}") for r in Ranking}},
)
async def leaderboard(context: Context, ranking: str = Ranking.RATING.value) -> Reply:
    return await _screen(context, Ranking(ranking))


@handles(ShowRanking)
async def show(context: Context, control: ShowRanking) -> Reply:
    return await _screen(context, control.ranking)


async def _screen(context: Context, ranking: Ranking) -> Screen:
    words = context.words
    rows = await _rows(context, ranking, _SHOWN)
    buttons = [
        replace(context.button(f"ranking-{other}", ShowRanking(other)), disabled=other is ranking)
        for other in Ranking
    ]
    if not rows:
        return context.say(words(f"leaderboard-{ranking}-empty"), rows=[buttons])
    if context.manages_server:
        buttons.append(context.button("export", ExportRanking(ranking)))
    names = told_apart(context.labels, [row.name for row in rows])
    lines = [
        _line(words, ranking, row._replace(name=n)) for row, n in zip(rows, names, strict=True)
    ]
    note = markup.small(words(f"leaderboard-{ranking}-note", games=PROVISIONAL_GAMES))
    return context.say(words(f"leaderboard-{ranking}"), lines, note, rows=[buttons])


@handles(ExportRanking)
async def export(context: Context, control: ExportRanking) -> Reply:
    context.managed_server()
    ranking = control.ranking
    figure = {Ranking.RATING: "rating", Ranking.MONTH: "gain", Ranking.DAILY: "margin"}[ranking]
    table: Sequence[Sequence[str | int]]
    table = [("place", "name", figure, "games"), *await _rows(context, ranking, _ALL)]
    name = f"nar-{ranking}-{days.day_of(context.app.uptime.unix_time())}.csv"
    document = Document(name, await asyncio.to_thread(write_csv, table))
    return replace(await _screen(context, ranking), documents=[document])


async def _rows(context: Context, ranking: Ranking, limit: int) -> list[_Row]:
    store, today = context.app.store, days.day_of(context.app.uptime.unix_time())
    if (guild := context.guild) is None:
        raise Refused("servers-only")
    if ranking is Ranking.DAILY:
        entries = await store.daily.ranking(guild, today)
        rows = [_Row(entry.place, entry.name, entry.margin, 1) for entry in entries]
        return rows if limit == _ALL else rows[:limit]
    if ranking is Ranking.MONTH:
        leaders = await store.records.gainers(guild, days.start_of_month(today), limit)
    else:
        leaders = await store.records.leaders(guild, limit)
    return [_Row(n, each.name, each.figure, each.games) for n, each in enumerate(leaders, start=1)]


def _line(words: Words, ranking: Ranking, row: _Row) -> str:
    player = words.foreign(row.name) or words("someone")
    if ranking is Ranking.DAILY:
        margin = margin_text(words, row.figure)
        return words("leaderboard-daily-row", place=row.place, player=player, margin=margin)
    figure, key = words.number(row.figure), "leaderboard-row"
    if ranking is Ranking.MONTH:
        figure = words(
            "change-down" if row.figure < 0 else "change-up", amount=words.number(abs(row.figure))
        )
    elif row.games < PROVISIONAL_GAMES:
        key = "leaderboard-provisional"
    return words(key, place=row.place, player=player, rating=figure, games=row.games)
