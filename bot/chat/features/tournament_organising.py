"""What an organiser does: open a tournament, start it, remove a player and cancel it."""

import logging
from collections.abc import Mapping
from functools import partial

import discord
from discord import app_commands

from bot.chat.features import card_sets
from bot.chat.features.new_table import default_options, require_permissions
from bot.chat.features.tournaments import (
    act,
    ask,
    caller,
    group,
    load,
    show_again,
    tournament_here,
    with_buttons,
)
from bot.chat.interactions.commands import Choices, language_choices
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import markup
from bot.chat.screens import tournament as screens
from bot.chat.screens.blocks import Reply
from bot.chat.screens.names import name_of
from bot.services.tables import id_for
from bot.store.tournaments import ShowTournament
from bot.tables.lobby import Venue, can_be_rated
from bot.tables.model import DAY, HOUR, LONGEST_ROUND, MINUTE, SHORTEST_ROUND, WEEK, Pace, Person
from bot.tables.refused import Refused
from bot.tournaments import entries
from bot.tournaments.model import LONGEST_NAME, MOST_ROUNDS, Stage, Tournament
from engine.rules.limits import MAX_PLAYERS, MIN_PLAYERS
from render.text.plaintext import shorten, tidy

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 8
_DURATIONS = {
    **{f"{count}m": count * MINUTE for count in (5, 10, 15, 30, 45)},
    **{f"{count}h": count * HOUR for count in (1, 2, 3, 6, 12)},
    **{f"{count}d": count * DAY for count in (1, 2, 3, 5)},
    **{f"{count}w": count * WEEK for count in (1, 2, 3, 4)},
}
_ROUND_LENGTHS = {key: s for key, s in _DURATIONS.items() if SHORTEST_ROUND <= s <= LONGEST_ROUND}


def _choices(durations: Mapping[str, int]) -> Choices:
    return lambda words: {key: markup.duration(words, s) for key, s in durations.items()}


@group.command(
    "new",
    choices={
        "pace": lambda words: {p.value: words(f"pace-{p}") for p in Pace if p.seconds},
        "cards": card_sets.choices,
        "language": language_choices,
        "starts_in": _choices(_DURATIONS),
        "round_length": _choices(_ROUND_LENGTHS),
    },
)
async def new(
    context: Context,
    rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
    table_size: app_commands.Range[int, MIN_PLAYERS, MAX_PLAYERS] = MIN_PLAYERS,
    pace: str | None = None,
    cards: str | None = None,
    rated: bool | None = None,
    language: str | None = None,
    name: app_commands.Range[str, 1, LONGEST_NAME] = "",
    starts_in: str | None = None,
    round_length: str | None = None,
) -> Reply:
    app, guild = context.app, context.guild
    context.go_on_in(context.language)  # a game in this channel has nothing to do with it
    if guild is None or not isinstance(context.interaction.channel, discord.TextChannel):
        raise Refused("tournament-text-channel")
    if (here := await app.store.tournaments.newest_in(guild, context.channel)) and here.open:
        await show_again(context, here)
        return with_buttons(context, here, context.words("refused-tournament-here"))
    if pace and round_length:
        raise Refused("tournament-pace-and-length")
    require_permissions(context, Venue(guild, context.channel))
    _require_threads(context)
    options = await default_options(context, language, cards, rated)
    seconds = _ROUND_LENGTHS[round_length] if round_length else None
    tournament = Tournament(
        id=id_for(f"tournament/{context.interaction.id}"),
        guild=guild,
        channel=context.channel,
        organiser=Person(context.person.id, context.person.name),
        language=options.language,
        cards=options.cards,
        name=shorten(tidy(name), LONGEST_NAME),
        starts_at=round(app.uptime.unix_time()) + _DURATIONS[starts_in] if starts_in else None,
        pace=Pace.for_round(seconds) if seconds else Pace(pace or Pace.LIVE),
        round_length=seconds,
        rated=options.rated and can_be_rated(guild, options.cards),
        table_size=table_size,
        length=rounds,
    )
    await app.tournaments.open(tournament)
    context.go_on_in(tournament.language)
    await app.scheduler.attempt_now(ShowTournament(tournament.id), _PATIENCE_SECONDS)
    shown = (await app.store.tournaments.display(tournament.id)).standings.message
    opened = "tournament-opened-timed" if starts_in else "tournament-opened"
    return context.say(
        context.words(opened if shown else "tournament-opened-unseen"),
        screens.time_lines(context.words, tournament),
        context.words("refused-cannot-be-rated") if rated and not tournament.rated else None,
    )


@group.command("start")
async def start_here(context: Context) -> Reply:
    return await start(context, screens.StartTournament(await tournament_here(context)))


@handles(screens.StartTournament)
async def start(context: Context, control: screens.StartTournament) -> Reply:
    entries.start(await load(context, control), caller(context))  # its refusals come first
    _require_threads(context)
    _log_action(context, await act(context, control, entries.start), "started")
    return context.say(context.words("tournament-started"))


@group.command("remove")
async def remove(context: Context, member: discord.User) -> Reply:
    app, person = context.app, caller(context)
    tournament = await load(context, screens.TournamentControl(await tournament_here(context)))
    words = markup.for_messages(tournament.language)
    told = words(
        "tournament-removal", by=words.foreign(person.name), player=markup.mention(member.id)
    )
    telling = app.announcements.job(tournament.channel, tournament.language, [told], [member.id])
    step = partial(entries.remove, person=person, user=member.id)
    await app.tournaments.change(tournament.id, step, jobs=[telling])
    app.scheduler.wake()
    _log_action(context, tournament, "a player was removed")
    player = context.words.foreign(name_of(member))
    return context.say(context.words("tournament-removed", player=player))


@group.command("cancel")
async def cancel_here(context: Context) -> Reply:
    control = screens.CancelTournament(await tournament_here(context))
    tournament = await load(context, control)
    if tournament.stage is not Stage.RUNNING:
        return await cancel(context, control)
    entries.cancel(tournament, caller(context))  # a trial, so that only someone who may is asked
    question = "tournament-ask-cancel-rated" if tournament.rated else "tournament-ask-cancel"
    return ask(context, question, control)


@handles(screens.CancelTournament)
async def cancel(context: Context, control: screens.CancelTournament) -> Reply:
    _log_action(context, await act(context, control, entries.cancel), "cancelled")
    return context.say(context.words("tournament-cancelled-asked"))


def _log_action(context: Context, tournament: Tournament, what: str) -> None:
    own = tournament.organiser and tournament.organiser.id == context.person.id
    log.info(
        "%s: %s by %s", tournament.log_subject, what, "its organiser" if own else "a moderator"
    )


def _require_threads(context: Context) -> None:
    require_permissions(context, Venue(context.guild, context.channel, thread_name="any"))
