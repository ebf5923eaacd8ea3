"""`/nar-tournament`: joining and leaving, and what all of its commands share."""

from collections.abc import Callable

import discord
from msgspec.structs import replace

from bot.chat.interactions.commands import CommandGroup
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import tournament as screens
from bot.chat.screens.blocks import Reply, Style
from bot.chat.screens.controls import Control
from bot.chat.screens.table_controls import OpenTutorial
from bot.store.tournaments import ShowTournament
from bot.tables.model import Person
from bot.tables.refused import Refused
from bot.tournaments import entries
from bot.tournaments.model import Stage, Tournament

group = CommandGroup("nar-tournament", prefix="tournament-", needs_threads=True)


@group.command("join")
async def join_here(context: Context) -> Reply:
    return await join(context, screens.JoinTournament(await tournament_here(context)))


@handles(screens.JoinTournament)
async def join(context: Context, control: screens.JoinTournament) -> Reply:
    tournament = await act(context, control, entries.join)
    learn = context.button("tutorial", OpenTutorial(tournament.language))
    terms = screens.terms_lines(context.words, tournament)  # its sign-up may not be on show
    late = context.words("tournament-you-are-late", round=len(tournament.rounds) + 1)
    return context.say(
        context.words("tournament-joined"),
        late if tournament.rounds else screens.time_lines(context.words, tournament),
        terms,
        rows=[[learn]],
    )


@group.command("leave")
async def leave_here(context: Context) -> Reply:
    return await leave(context, screens.LeaveTournament(await tournament_here(context)))


@handles(screens.LeaveTournament)
async def leave(context: Context, control: screens.LeaveTournament) -> Reply:
    tournament = await load(context, control)
    if tournament.stage is Stage.RUNNING and not control.confirmed:
        entries.leave(tournament, context.person)  # a trial, to refuse before asking
        return ask(context, "tournament-ask-leave", screens.LeaveTournament(tournament.id, True))
    await act(context, control, entries.leave)
    return context.say(context.words("tournament-left"))


async def tournament_here(context: Context) -> str:
    """The tournament of the caller's channel, or of the one that their thread is in."""
    context.go_on_in(context.language)
    here, store = context.interaction.channel, context.app.store.tournaments
    channel = here.parent_id if isinstance(here, discord.Thread) else context.channel
    if context.guild is None or not (found := await store.newest_in(context.guild, channel)):
        raise Refused("tournament-none")
    return found.id


async def load(context: Context, control: screens.TournamentControl) -> Tournament:
    context.go_on_in(context.language)
    tournament = await context.app.store.tournaments.get(control.tournament)
    context.go_on_in(tournament.language)
    return tournament


def caller(context: Context) -> Person:
    """Return the caller, as a moderator if they can manage either the channel or the server."""
    return replace(context.person, moderator=context.person.moderator or context.manages_server)


async def act(
    context: Context,
    control: screens.TournamentControl,
    step: Callable[[Tournament, Person], Tournament],
) -> Tournament:
    await load(context, control)
    app, person = context.app, caller(context)
    tournament = await app.tournaments.change(control.tournament, lambda t: step(t, person))
    app.scheduler.wake()
    return tournament


async def show_again(context: Context, tournament: Tournament) -> None:
    """Bring an open tournament's message up to date, in case it was deleted or refused."""
    if tournament.open:
        await context.app.store.jobs.schedule(ShowTournament(tournament.id))
        context.app.scheduler.wake()


def with_buttons(context: Context, tournament: Tournament, *lines: str) -> Reply:
    return context.say(lines, rows=[screens.buttons(context.labels, tournament)])


def ask(context: Context, question: str, yes: Control) -> Reply:
    confirm = context.button("confirm", yes, Style.DANGER)
    return context.ask([context.words(question)], confirm, no="back")
