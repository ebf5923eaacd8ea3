"""`/nar-tournament`, and the buttons on a tournament's messages."""

from collections.abc import Callable

import discord
from discord import app_commands

from bot.chat.features import card_sets
from bot.chat.features.new_table import default_options, require_permissions
from bot.chat.interactions.commands import CommandGroup, language_choices
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import markup
from bot.chat.screens import tournament as screens
from bot.chat.screens.blocks import Button, Reply, Screen, Style, compose
from bot.chat.screens.controls import Control
from bot.chat.screens.table_controls import Dismiss, OpenTutorial
from bot.chat.screens.tournament_standings import (
    entrant_names,
    spreadsheet,
    standing_lines,
    standing_rows,
    standings_art,
    title,
)
from bot.services.tables import id_for
from bot.store.tournaments import ShowTournament
from bot.tables.lobby import Place, can_be_rated
from bot.tables.model import Pace, Person
from bot.tables.refused import Refused
from bot.tournaments import entries
from bot.tournaments.model import MOST_ENTRANTS, MOST_ROUNDS, WIN, Stage, Tournament
from bot.tournaments.standings import standings
from engine.game.state import MAX_PLAYERS, MIN_PLAYERS

group = CommandGroup("nar-tournament", prefix="tournament-", needs_threads=True)

_PAGE = 16
_PATIENCE_SECONDS = 8


@group.command(
    "new",
    choices={
        "pace": lambda words: {p.value: words(f"pace-{p}") for p in Pace if p.seconds},
        "cards": card_sets.choices,
        "language": language_choices,
    },
)
async def new(
    context: Context,
    rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
    table_size: app_commands.Range[int, MIN_PLAYERS, MAX_PLAYERS] = MIN_PLAYERS,
    pace: str = Pace.LIVE.value,
    cards: str | None = None,
    rated: bool | None = None,
    language: str | None = None,
) -> Reply:
    app, guild = context.app, context.guild
    context.go_on_in(context.language)  # a game in this channel has nothing to do with it
    if guild is None or not isinstance(context.interaction.channel, discord.TextChannel):
        raise Refused("tournament-text-channel")
    if (here := await app.store.tournaments.newest_in(guild, context.channel)) and here.open:
        await _show_again(context, here)
        return _with_buttons(context, here, context.words("refused-tournament-here"))
    require_permissions(context, Place(guild, context.channel))
    _require_threads(context)
    options = await default_options(context, language, cards, rated)
    tournament = Tournament(
        id=id_for(f"tournament/{context.interaction.id}"),
        guild=guild,
        channel=context.channel,
        organiser=Person(context.person.id, context.person.name),
        language=options.language,
        cards=options.cards,
        pace=Pace(pace),
        rated=options.rated and can_be_rated(guild, options.cards),
        table_size=table_size,
        length=rounds,
    )
    await app.tournaments.open(tournament)
    await app.scheduler.attempt_now(ShowTournament(tournament.id), _PATIENCE_SECONDS)
    shown = (await app.store.tournaments.display(tournament.id)).standings.message
    return context.say(
        context.words("tournament-opened" if shown else "tournament-opened-unseen"),
        context.words("refused-cannot-be-rated") if rated and not tournament.rated else None,
    )


@group.command("join")
async def join_here(context: Context) -> Reply:
    return await join(context, screens.JoinTournament(await _here(context)))


@handles(screens.JoinTournament)
async def join(context: Context, control: screens.JoinTournament) -> Reply:
    tournament = await _act(context, control, entries.join)
    learn = context.button("tutorial", OpenTutorial(tournament.language))
    return context.say(context.words("tournament-joined"), rows=[[learn]])


@group.command("leave")
async def leave_here(context: Context) -> Reply:
    return await leave(context, screens.LeaveTournament(await _here(context)))


@handles(screens.LeaveTournament)
async def leave(context: Context, control: screens.LeaveTournament) -> Reply:
    tournament = await _load(context, control)
    if tournament.stage is Stage.RUNNING and not control.confirmed:
        entries.leave(tournament, context.person)  # a trial, to refuse before asking
        return _ask(context, "tournament-ask-leave", screens.LeaveTournament(tournament.id, True))
    await _act(context, control, entries.leave)
    return context.say(context.words("tournament-left"))


@group.command("start")
async def start_here(context: Context) -> Reply:
    return await start(context, screens.StartTournament(await _here(context)))


@handles(screens.StartTournament)
async def start(context: Context, control: screens.StartTournament) -> Reply:
    entries.start(
        await _load(context, control), context.person
    )  # a trial, as its refusals come first
    _require_threads(context)
    await _act(context, control, entries.start)
    return context.say(context.words("tournament-started"))


@group.command("cancel")
async def cancel_here(context: Context) -> Reply:
    control = screens.CancelTournament(await _here(context))
    tournament = await _load(context, control)
    if tournament.stage is not Stage.RUNNING:
        return await cancel(context, control)
    entries.cancel(tournament, context.person)  # a trial, so that only someone who may is asked
    question = "tournament-ask-cancel-rated" if tournament.rated else "tournament-ask-cancel"
    return _ask(context, question, control)


@handles(screens.CancelTournament)
async def cancel(context: Context, control: screens.CancelTournament) -> Reply:
    await _act(context, control, entries.cancel)
    return context.say(context.words("tournament-cancelled-asked"))


@handles(screens.FindMyTable)
async def find_my_table(context: Context, control: screens.FindMyTable) -> Reply:
    tournament = await _load(context, control)
    return context.say(
        await _own_lines(context, tournament) or context.words("tournament-watching")
    )


@group.command("standings")
async def standings_here(context: Context) -> Reply:
    control = screens.ShowStandings(await _here(context))
    await _show_again(context, await _load(context, control))
    return await show_standings(context, control)


@handles(screens.ShowStandings)
async def show_standings(context: Context, control: screens.ShowStandings) -> Reply:
    tournament, words = await _load(context, control), context.words
    heading = f"**{title(words, tournament)}**"
    if tournament.stage is Stage.SIGN_UP:
        lines = screens.sign_up_lines(words, tournament, MOST_ENTRANTS)
        return _with_buttons(context, tournament, heading, *lines)
    rows = standing_rows(tournament, context.language)
    last = max(0, len(rows) - 1) // _PAGE
    page = min(control.page, last)
    text = compose(
        words,
        heading,
        standing_lines(words, rows[page * _PAGE :][:_PAGE]),
        "",
        await _own_lines(context, tournament),
        markup.small(words("tournament-scoring", win=WIN)),
    )
    turning = [
        Button(
            context.labels(f"button-{name}"),
            screens.ShowStandings(tournament.id, max(0, to)),
            disabled=not 0 <= to <= last,
        )
        for name, to in (("back", page - 1), ("next", page + 1))
    ]
    pictured = tournament.rounds and page == 0 and not context.personal.text_mode
    art = standings_art(tournament, context.language) if pictured else None
    return Screen(text, [turning] if last else [], art)


@group.command("export")
async def export_here(context: Context) -> Reply:
    return await export(context, screens.ExportStandings(await _here(context)))


@handles(screens.ExportStandings)
async def export(context: Context, control: screens.ExportStandings) -> Reply:
    document = spreadsheet(await _load(context, control), context.language)
    return Screen(
        compose(context.words, context.words("tournament-exported")), documents=[document]
    )


async def _here(context: Context) -> str:
    """The tournament of the caller's channel, or of the one that their thread is in."""
    context.go_on_in(context.language)
    here, store = context.interaction.channel, context.app.store.tournaments
    channel = here.parent_id if isinstance(here, discord.Thread) else context.channel
    if context.guild is None or not (found := await store.newest_in(context.guild, channel)):
        raise Refused("tournament-none")
    return found.id


async def _load(context: Context, control: screens.TournamentControl) -> Tournament:
    context.go_on_in(context.language)
    tournament = await context.app.store.tournaments.get(control.tournament)
    context.go_on_in(tournament.language)
    return tournament


async def _act(
    context: Context,
    control: screens.TournamentControl,
    step: Callable[[Tournament, Person], Tournament],
) -> Tournament:
    await _load(context, control)
    app = context.app
    tournament = await app.tournaments.change(control.tournament, lambda t: step(t, context.person))
    app.scheduler.wake()
    return tournament


async def _show_again(context: Context, tournament: Tournament) -> None:
    """Someone is looking for it, so its message may have been deleted or refused."""
    if tournament.open:
        await context.app.store.jobs.schedule(ShowTournament(tournament.id))
        context.app.scheduler.wake()


async def _own_lines(context: Context, tournament: Tournament) -> list[str]:
    """Where the caller stands and what they are to do next, if they are in it."""
    words, current = context.words, tournament.current
    if (number := tournament.number_of(context.person.id)) is None:
        return []
    place = [row.entrant for row in standings(tournament)].index(number) + 1
    lines = [words("tournament-your-place", place=place, count=len(tournament.entrants))]
    if out := tournament.entrants[number].out:
        return [*lines, words(f"tournament-you-{out}")]
    if not tournament.open:
        return lines
    if current.bye == number:
        return [words("tournament-your-bye", win=WIN), *lines]
    index = current.match_of(number)
    if index is None or index not in current.undecided:
        last = len(tournament.rounds) == tournament.length
        key = "tournament-you-are-done" if last else "tournament-you-wait"
        return [words(key) if tournament.rounds else words("tournament-pairing"), *lines]
    match, names = current.matches[index], entrant_names(tournament, context.language)
    tables = await context.app.store.tournaments.open_tables(tournament.id)
    others = words.listing(words.foreign(names[p]) for p in match.players if p != number)
    where = screens.whereabouts(words, match, tables)
    return [words("tournament-your-table", players=others, where=where), *lines]


def _require_threads(context: Context) -> None:
    require_permissions(context, Place(context.guild, context.channel, thread_name="any"))


def _with_buttons(context: Context, tournament: Tournament, *lines: str) -> Reply:
    return context.say(lines, rows=[screens.buttons(context.labels, tournament)])


def _ask(context: Context, question: str, yes: Control) -> Reply:
    answers = [context.button("confirm", yes, Style.DANGER), context.button("back", Dismiss())]
    return context.say(context.words(question), rows=[answers])
