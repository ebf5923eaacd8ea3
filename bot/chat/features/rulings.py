"""`/nar-admin result`: a moderator awards, voids or corrects a channel's game."""

from functools import partial

import discord

from bot.chat.app import App, runs
from bot.chat.interactions.commands import nar_admin
from bot.chat.interactions.context import Context
from bot.chat.screens import markup
from bot.chat.screens.blocks import Reply
from bot.chat.screens.names import name_of, own_names
from bot.services.corrections import correct_standings
from bot.store.jobs import Announcement, Job
from bot.tables import moderation, results
from bot.tables.model import Person, Table
from bot.tables.refused import Refused
from bot.tournaments import standings
from bot.tournaments.model import Tournament
from render.text.plaintext import isolate


class CorrectStandings(Job, frozen=True, tag="correct-standings"):
    table: str
    moderator: str  # their name


@nar_admin.command("result")
async def result(context: Context, winner: discord.User | None = None) -> Reply:
    app, moderator = context.app, context.person
    table_id = await app.store.overview.newest_in(context.channel, with_game=True)
    if table_id is None:
        raise Refused("no-game-to-rule-on")
    table = context.loaded = await app.store.tables.get(table_id)
    if await app.store.records.played_before_being_forgotten(table.id, moderator.id):
        raise Refused("own-result")
    chosen = Person(winner.id, name_of(winner)) if winner else None
    if chosen and await app.store.blocks.has(table.guild, chosen.id):
        raise Refused("they-are-blocked", player=chosen.name)

    jobs: list[Job] = [_announcement(context, table, chosen)]
    if table.in_tournament:
        jobs.append(CorrectStandings(table.id, moderator.name))
    step = partial(moderation.rule, moderator=moderator, winner=chosen)
    context.loaded = await app.tables.change(table.id, step, jobs=jobs)

    words = context.words
    done = (
        words("you-awarded", player=words.foreign(chosen.name)) if chosen else words("you-voided")
    )
    return context.say(done, markup.small(words("ruling-again")))


def _announcement(context: Context, table: Table, winner: Person | None) -> Announcement:
    """Return the job that tells the channel, and pings the players as a board's edit cannot."""
    words = markup.for_messages(table.language)
    credited = [results.credited(table, seat) for seat in range(len(table.seats))]
    users = [person.id if person else None for person in credited]
    players = words.listing(
        isolate(markup.mention(user)) if user else words.player(name, seat)
        for seat, (user, name) in enumerate(
            zip(users, own_names(table, words.language), strict=True)
        )
    )
    line = words(
        "moderator-awarded" if winner else "moderator-voided",
        moderator=words.foreign(context.person.name),
        player=words.foreign(winner.name if winner else ""),
    )
    lines = [line, words("ruling-players", players=players)]
    pings = [user for user in users if user]
    return context.app.announcements.job(table.channel, table.language, lines, pings)


@runs(CorrectStandings)
async def correct(app: App, job: CorrectStandings) -> None:
    tell = partial(_to_the_tournament, app, job)
    await correct_standings(app.store, app.tournaments, job.table, tell)
    app.scheduler.wake()


def _to_the_tournament(
    app: App, job: CorrectStandings, table: Table, before: Tournament, after: Tournament
) -> list[Job]:
    """Return the job that tells of the correction. It pings a new champion and the old one."""
    words = markup.for_messages(after.language)
    moderator = words.foreign(job.moderator)
    lines = [words("standings-corrected", moderator=moderator, link=f"<#{table.channel}>")]
    old, new = (
        best.entrant if (best := standings.winner(each)) else None for each in (before, after)
    )
    pings = []
    for key, number in (("no-longer-champion", old), ("now-champion", new)):
        if old != new and number is not None and (user := after.entrants[number].user):
            lines.append(words(key, player=markup.mention(user)))
            pings.append(user)
    return [app.announcements.job(after.channel, after.language, lines, pings)]
