"""Looking at a tournament: one's own table, the standings and the spreadsheet."""

from functools import partial

from msgspec.structs import replace

from bot.chat.features.tournaments import (
    group,
    load,
    show_again,
    tournament_here,
    with_buttons,
)
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import markup
from bot.chat.screens import tournament as screens
from bot.chat.screens.blocks import Reply, Screen, compose
from bot.chat.screens.tournament_standings import (
    entrant_names,
    spreadsheet,
    standing_lines,
    standing_rows,
    standings_art,
    title,
)
from bot.chat.screens.widgets import page_of, pager
from bot.tournaments.model import MOST_ENTRANTS, WIN, Match, Stage, Tournament
from bot.tournaments.standings import standings

_PAGE = 16


@handles(screens.FindMyTable)
async def find_my_table(context: Context, control: screens.FindMyTable) -> Reply:
    tournament = await load(context, control)
    lines = await _own_lines(context, tournament) or [context.words("tournament-watching")]
    return context.say(lines, screens.time_lines(context.words, tournament))


@group.command("standings")
async def standings_here(context: Context) -> Reply:
    control = screens.ShowStandings(await tournament_here(context))
    await show_again(context, await load(context, control))
    return await show_standings(context, control)


@handles(screens.ShowStandings)
async def show_standings(context: Context, control: screens.ShowStandings) -> Reply:
    tournament, words = await load(context, control), context.words
    heading = f"**{title(words, tournament)}**"
    if tournament.stage is Stage.SIGN_UP:
        lines = screens.sign_up_lines(words, tournament, MOST_ENTRANTS)
        return with_buttons(context, tournament, heading, *lines)
    rows, page, last = page_of(standing_rows(tournament, context.language), _PAGE, control.page)
    text = compose(
        words,
        heading,
        standing_lines(words, rows),
        "",
        await _own_lines(context, tournament),
        markup.small(words("tournament-scoring", win=WIN)),
    )
    turning = pager(context.labels, partial(screens.ShowStandings, tournament.id), page, last)
    pictured = tournament.rounds and page == 0 and not context.personal.text_mode
    art = standings_art(tournament, context.language) if pictured else None
    return Screen(text, [turning], art)


@group.command("export")
async def export_here(context: Context) -> Reply:
    return await export(context, screens.ExportStandings(await tournament_here(context)))


@handles(screens.ExportStandings)
async def export(context: Context, control: screens.ExportStandings) -> Reply:
    document = spreadsheet(await load(context, control), context.language)
    return replace(context.say(context.words("tournament-exported")), documents=[document])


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
    if 0 < tournament.entrants[number].missed == len(tournament.rounds):
        return [words("tournament-you-are-late", round=len(tournament.rounds) + 1), *lines]
    if current.bye == number:
        return [words("tournament-your-bye", win=WIN), *lines]
    match = next((each for each in current.undecided.values() if number in each.players), None)
    if match is None or await _has_given_up_their_seat(context, match):
        last = len(tournament.rounds) == tournament.length
        key = "tournament-you-are-done" if last else "tournament-you-wait"
        return [words(key) if tournament.rounds else words("tournament-pairing"), *lines]
    names = entrant_names(tournament, context.language)
    tables = await context.app.store.tournaments.open_tables(tournament.id)
    others = words.listing(words.foreign(names[p]) for p in match.players if p != number)
    where = screens.whereabouts(words, match, tables)
    return [words("tournament-your-table", players=others, where=where), *lines]


async def _has_given_up_their_seat(context: Context, match: Match) -> bool:
    """A table of three or four goes on without someone who has left or run out of time."""
    table = await context.app.store.tables.find(match.table)
    return table is not None and context.person.id not in table.owners
