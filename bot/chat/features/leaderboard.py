"""`/nar leaderboard`: a server's ratings, this month's gains, today's daily deal and champions."""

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
from bot.chat.screens.champions import champion_cells, champion_lines
from bot.chat.screens.controls import Control, ManagerControl
from bot.chat.screens.names import told_apart
from bot.chat.screens.widgets import tabs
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
    CHAMPIONS = "champions"


class ShowRanking(Control, verb="leaders"):
    ranking: Ranking


class ExportRanking(ManagerControl, verb="leaders-csv"):
    ranking: Ranking


class _Rank(NamedTuple):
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
    ways = {f"ranking-{each}": ShowRanking(each) for each in Ranking}
    buttons = tabs(context.labels, ShowRanking(ranking), ways)
    lines, latest = await _lines(context, ranking), []
    if ranking is Ranking.RATING:  # it is the first that people see
        champions = await context.app.store.champions.latest(_server(context), 1)
        latest = [words("leaderboard-latest", champion=c) for c in champion_lines(words, champions)]
    if not lines:
        return context.say(words(f"leaderboard-{ranking}-empty"), latest, rows=[buttons])
    if context.manages_server:
        buttons.append(context.button("export", ExportRanking(ranking)))
    note = markup.small(words(f"leaderboard-{ranking}-note", games=PROVISIONAL_GAMES))
    return context.say(words(f"leaderboard-{ranking}"), lines, note, latest, rows=[buttons])


async def _lines(context: Context, ranking: Ranking) -> list[str]:
    if ranking is Ranking.CHAMPIONS:
        champions = await context.app.store.champions.latest(_server(context), _SHOWN)
        return [f"🏆 {line}" for line in champion_lines(context.words, champions)]
    rows = await _rows(context, ranking, _SHOWN)
    names = told_apart(context.labels, [row.name for row in rows])
    return [
        _line(context.words, ranking, row._replace(name=name))
        for row, name in zip(rows, names, strict=True)
    ]


@handles(ExportRanking)
async def export(context: Context, control: ExportRanking) -> Reply:
    ranking = control.ranking
    table = await _cells(context, ranking)
    name = f"nar-{ranking}-{days.day_of(context.app.uptime.unix_time())}.csv"
    document = Document(name, await asyncio.to_thread(write_csv, table))
    return replace(await _screen(context, ranking), documents=[document])


async def _cells(context: Context, ranking: Ranking) -> Sequence[Sequence[str | int]]:
    if ranking is Ranking.CHAMPIONS:
        return champion_cells(await context.app.store.champions.latest(_server(context), _ALL))
    figure = {Ranking.RATING: "rating", Ranking.MONTH: "gain", Ranking.DAILY: "margin"}[ranking]
    return [("place", "name", figure, "games"), *await _rows(context, ranking, _ALL)]


def _server(context: Context) -> int:
    if context.guild is None:
        raise Refused("servers-only")
    return context.guild


async def _rows(context: Context, ranking: Ranking, limit: int) -> list[_Rank]:
    store, today = context.app.store, days.day_of(context.app.uptime.unix_time())
    guild = _server(context)
    if ranking is Ranking.DAILY:
        entries = await store.daily.ranking(guild, today)
        rows = [_Rank(entry.place, entry.name, entry.margin, 1) for entry in entries]
        return rows if limit == _ALL else rows[:limit]
    if ranking is Ranking.MONTH:
        leaders = await store.records.gainers(guild, days.start_of_month(today), limit)
    else:
        leaders = await store.records.leaders(guild, limit)
    rows = []
    for place, each in enumerate(leaders, start=1):
        level = rows and rows[-1].figure == each.figure
        rows.append(_Rank(rows[-1].place if level else place, each.name, each.figure, each.games))
    return rows


def _line(words: Words, ranking: Ranking, row: _Rank) -> str:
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
