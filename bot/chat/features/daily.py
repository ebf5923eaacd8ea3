"""`/nar daily`: one deal a day for everyone, played privately against the same computer."""

from msgspec.structs import replace

from bot.chat.app import App, forgets, runs
from bot.chat.features import moves
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import markup
from bot.chat.screens.blocks import Button, Layout, Reply, Style, Text, compose
from bot.chat.screens.controls import Control, Word
from bot.chat.screens.names import name_of
from bot.chat.screens.table_controls import ShowHistory, ShowReplay
from bot.chat.screens.terms import seal_line
from bot.services.tables import id_for
from bot.services.uptime import HEARTBEAT_SECONDS
from bot.store.daily import Attempt, CloseDay, Deal
from bot.store.database import unless_unreadable
from bot.store.jobs import TableEnded
from bot.tables import days
from bot.tables.lobby import NewTableOptions, Venue
from bot.tables.model import Occasion, Pace, Person, Status, Table
from bot.tables.refused import Refused
from engine.cards.sets import DEFAULT_SET, builtin_cards
from engine.game.state import result
from engine.players import Level
from render.text.words import Words


class OpenDaily(Control, verb="daily"): ...


class Share(Control, verb="daily-share"):
    day: Word


class ShowPastDay(Control, verb="daily-past"):
    day: Word


@nar.command("daily")
@handles(OpenDaily)
async def daily(context: Context) -> Reply:
    app, person, words = context.app, context.person, context.words
    await _require_welcome(context)
    deal = await app.store.daily.unfinished_deal(person.id)  # an outage may have kept one open
    deal = deal or await app.store.daily.deal_or_new(_today(app), builtin_cards(DEFAULT_SET))
    key = f"daily/{deal.day}/{deal.mark(person.id)}"
    await app.store.daily.begin(person.id, deal, id_for(key))
    if context.guild is not None:
        await app.store.daily.enter(context.guild, deal.day, person.id, person.name)
    options = NewTableOptions(
        cards=await app.store.card_sets.get(deal.card_set),
        language=context.language,
        pace=Pace.NONE,
        computers=[Level.NORMAL],
        start=True,
        occasion=Occasion.DAILY_DEAL,
        seed=deal.seed,
    )
    # It belongs to no server, since the one attempt goes with its person to all of them.
    player = Person(person.id, name_of(context.interaction.user, on_any_server=True))
    table = context.loaded = await app.tables.open(key, [player], Venue(None), options)
    if table.open:
        context.loaded = await app.computers.answer(table)
    if not context.table.open:
        return await _result(context)
    closes = _moment(context, await app.store.daily.closing_time(deal.day))
    lines = [words("daily-intro" if deal.day == _today(app) else "daily-kept-open", time=closes)]
    if not (await _attempt(context, deal.day)).ranked:
        lines.append(words("daily-unranked"))
    return context.panel(lines, also=await _yesterday(context, deal))


@moves.ends(Occasion.DAILY_DEAL)
async def _result(context: Context) -> Layout:
    app, table, words = context.app, context.table, context.words
    await _settle(app, table)
    day = await app.store.daily.day_of(table.id)
    deal = await app.store.daily.deal(day) if day else None
    if deal is None:
        raise Refused("daily-over")
    attempt, buttons = await _attempt(context, deal.day), list[Button]()
    lines = [words("daily-heading", day=words.number(deal.day))]
    if attempt.margin is None:
        lines.append(words("daily-no-score"))
    else:
        assert table.game is not None
        own, other = (score.total for score in result(table.game).scores)
        lines.append(words("daily-scores", own=own, other=other))
        lines.append(await _summary(context, deal.day, attempt))
        if context.guild is not None and attempt.ranked:
            shared = await app.store.daily.is_shared(context.guild, deal.day, context.person.id)
            share = context.button("shared" if shared else "share", Share(deal.day), Style.GO)
            buttons.append(replace(share, disabled=shared))
    buttons.append(context.button("history", ShowHistory(table.id)))
    if deal.day == _today(app):
        midnight = _moment(context, days.end_of(deal.day))
        lines += [words("daily-next", time=midnight), seal_line(words, deal.seed)]
        buttons += await _yesterday(context, deal)
    else:
        buttons += [context.button("that-day", ShowPastDay(deal.day))] if deal.closed else []
        buttons.append(context.button("daily", OpenDaily(), Style.MAIN))
    return Layout([Text(compose(words, lines)), buttons])


@handles(Share)
async def share(context: Context, control: Share) -> Reply:
    """Post a ranked result, once on each server. The line has no move and no card in it."""
    attempt, words, store = await _attempt(context, control.day), context.words, context.app.store
    context.require_may_speak()
    await _require_welcome(context)
    player, day = words.player(context.person.name, 0), words.number(control.day)
    line = words(
        "daily-shared",
        player=player,
        day=day,
        summary=await _summary(context, control.day, attempt),
    )
    context.loaded = await store.tables.get(attempt.table_id)
    entry = (context.guild or 0, control.day, context.person.id)
    if await store.daily.set_shared(*entry, True):  # first, or two quick presses would both post
        try:
            await context.publish(context.say(line))
        except Refused:
            await store.daily.set_shared(*entry, False)
            raise
    return await _result(context)


@handles(ShowPastDay)
async def past_day(context: Context, control: ShowPastDay) -> Reply:
    store, words = context.app.store.daily, context.words
    deal = await store.deal(control.day)
    if deal is None or not deal.closed:
        raise Refused("no-such-day")
    ranking = await store.ranking(context.guild, deal.day) if context.guild else []
    lines, buttons = [words("daily-heading", day=words.number(deal.day))], []
    if ranking:
        best = ranking[0]
        level = sum(entry.place == 1 for entry in ranking) - 1
        player, margin = words.player(best.name, 0), margin_text(words, best.margin)
        lines.append(words("daily-best", player=player, margin=margin, count=len(ranking)))
        lines += [words("daily-best-shared", count=level)] if level else []
        buttons.append(context.button("best-game", ShowReplay(best.table_id), Style.MAIN))
    if (own := await store.attempt(context.person.id, deal.day)) and own.margin is not None:
        buttons.append(context.button("own-game", ShowReplay(own.table_id)))
    seed = markup.small(words("seed-revealed", seed=f"`{deal.seed}`"))
    return context.say(lines, seal_line(words, deal.seed), seed, rows=[buttons])


@runs(TableEnded)
async def record_margin(app: App, job: TableEnded) -> None:
    if await app.store.daily.day_of(job.table):
        with unless_unreadable():
            await _settle(app, await app.store.tables.get(job.table))


@runs(CloseDay)
async def close_day(app: App, job: CloseDay) -> float | None:
    now, unfinished = app.uptime.unix_time(), await app.store.daily.unfinished(job.day)
    if app.uptime.stopped:  # the closing time is known only once this outage has ended
        return now + HEARTBEAT_SECONDS
    if unfinished and (closes := await app.store.daily.closing_time(job.day)) > now:
        return closes
    for table_id in unfinished:
        with unless_unreadable():
            await app.tables.change(table_id, lambda table: table.close("day-over"))
    await app.store.daily.close(job.day, app.uptime.unix_time())
    return None


@forgets
async def forget(app: App, user: int) -> None:
    await app.store.daily.forget(user, _today(app))


def margin_text(words: Words, margin: int) -> str:
    if not margin:
        return words("daily-level")
    key = "daily-ahead" if margin > 0 else "daily-behind"
    return words(key, points=words("points", count=abs(margin)))


async def _require_welcome(context: Context) -> None:
    """Raise `Refused` if the caller is blocked here. The store cannot, as a deal has no server."""
    if await context.app.store.blocks.has(context.guild, context.person.id):
        raise Refused("blocked")


async def _settle(app: App, table: Table) -> None:
    if table.status is Status.FINISHED and table.game:
        own, other = result(table.game).scores
        await app.store.daily.finish(table.id, own.total - other.total)


async def _attempt(context: Context, day: str) -> Attempt:
    if (attempt := await context.app.store.daily.attempt(context.person.id, day)) is None:
        raise Refused("daily-over")
    return attempt


async def _summary(context: Context, day: str, attempt: Attempt) -> str:
    """The margin, the rank on this server and the streak."""
    store, words, user = context.app.store.daily, context.words, context.person.id
    if attempt.margin is None:
        raise Refused("daily-over")
    ranking = await store.ranking(context.guild, day) if context.guild else []
    place = next((entry.place for entry in ranking if entry.user == user), None)
    rank = words("daily-rank", place=place, count=len(ranking)) if place else ""
    streak = await store.streak(user, day)
    return words.parts(
        f"**{margin_text(words, attempt.margin)}**",
        rank if attempt.ranked else words("daily-not-ranked"),
        words("daily-streak", count=streak),
    )


async def _yesterday(context: Context, deal: Deal) -> list[Button]:
    past = await context.app.store.daily.deal(days.day_before(deal.day))
    return [context.button("yesterday", ShowPastDay(past.day))] if past and past.closed else []


def _today(app: App) -> str:
    return days.day_of(app.uptime.unix_time())


def _moment(context: Context, unix_time: int) -> str:
    return markup.moment(context.words, unix_time, context.app.uptime.unix_time())
