"""A tournament's messages: the sign-up, which becomes the standings, and how it ended."""

from collections.abc import Mapping
from functools import partial

from bot.chat.screens import markup, widgets
from bot.chat.screens.blocks import Art, Button, Screen, Style, compose
from bot.chat.screens.controls import Control, Number, RecordId
from bot.chat.screens.table_controls import OpenTutorial
from bot.chat.screens.terms import card_set_name
from bot.chat.screens.tournament_standings import (
    entrant_names,
    figure,
    standing_lines,
    standing_rows,
    standings_art,
    title,
)
from bot.store.tables import Placed
from bot.tables.model import NO_CHANNEL
from bot.tournaments.entries import usual_length
from bot.tournaments.model import MOST_ENTRANTS, WIN, Match, Stage, Tournament
from bot.tournaments.standings import standings, winner
from render.pictures import draw_banner
from render.text.words import Words

_NAMES_LISTED = 30
_LEADERS_LISTED = 3  # the picture has more, and the Standings button everyone
_TABLES_LISTED = 8

OpenTables = Mapping[str, Placed]


class TournamentControl(Control):
    tournament: RecordId


class JoinTournament(TournamentControl, verb="t-join"): ...


class LeaveTournament(TournamentControl, verb="t-leave"):
    confirmed: bool = False


class StartTournament(TournamentControl, verb="t-start"): ...


class CancelTournament(TournamentControl, verb="t-cancel"): ...


class FindMyTable(TournamentControl, verb="t-table"): ...


class ShowStandings(TournamentControl, verb="t-standings"):
    page: Number = 0


class ExportStandings(TournamentControl, verb="t-export"): ...


def tournament_screen(tournament: Tournament, tables: OpenTables) -> Screen:
    language = tournament.language
    words, labels = markup.for_messages(language), markup.for_labels(language)
    heading, rows = f"**🏆 {title(words, tournament)}**", [buttons(labels, tournament)]
    if tournament.stage is Stage.SIGN_UP:
        text = compose(words, heading, sign_up_lines(words, tournament))
        return Screen(text, rows, Art("nar", labels("alt-banner"), partial(draw_banner, labels)))
    if tournament.cause and not tournament.rounds:
        return Screen(compose(words, words(f"tournament-cancelled-{tournament.cause}")))
    leaders = [row for row in standing_rows(tournament, language)[:_LEADERS_LISTED] if row.points]
    text = compose(
        words,
        heading,
        standing_lines(words, leaders),
        ["", *round_lines(words, tournament, tables)] if tournament.open else None,
        terms_lines(words, tournament),
    )
    return Screen(text, rows, standings_art(tournament, language))


def announcement(tournament: Tournament) -> Screen:
    words = markup.for_messages(tournament.language)
    rows = [buttons(markup.for_labels(tournament.language), tournament)]
    if (best := winner(tournament)) is None:
        why = f"cancelled-{tournament.cause}" if tournament.cause else "no-winner"
        return Screen(compose(words, words(f"tournament-{why}")), rows)
    user, second = tournament.entrants[best.entrant].user, standings(tournament)[1]
    name = words.foreign(entrant_names(tournament, words.language)[best.entrant])
    level = second.points == best.points and second.entrant in tournament.remaining
    text = compose(
        words,
        words("tournament-won", player=name, points=figure(words, best.points)),
        words("tournament-won-on-tiebreak") if level else None,
        words("tournament-ended-early") if len(tournament.rounds) != tournament.length else None,
        words("tournament-congratulations", player=markup.mention(user)) if user else None,
    )
    return Screen(text, rows, pings=[user] if user else [])


def buttons(labels: Words, tournament: Tournament) -> list[Button]:
    button, own = partial(widgets.button, labels), tournament.id
    if tournament.stage is Stage.SIGN_UP:
        return [
            button("join", JoinTournament(own), Style.MAIN),
            button("tournament-leave", LeaveTournament(own)),
            button("start", StartTournament(own), Style.GO),
            button("tutorial", OpenTutorial(tournament.language)),
        ]
    everyone = button("tournament-standings", ShowStandings(own))
    if not tournament.open:
        return [everyone, button("tournament-export", ExportStandings(own))]
    mine = button("tournament-table", FindMyTable(own), Style.MAIN)
    return [mine, everyone, button("tournament-leave", LeaveTournament(own))]


def sign_up_lines(words: Words, tournament: Tournament, listed: int = _NAMES_LISTED) -> list[str]:
    names = [words.foreign(name) for name in entrant_names(tournament, words.language)]
    organiser = tournament.organiser.name if tournament.organiser else ""
    more = [words("pic-more", count=len(names) - listed)] if len(names) > listed else []
    return [
        words("tournament-intro", organiser=words.foreign(organiser)),
        "",
        words("tournament-players", count=len(names), most=MOST_ENTRANTS),
        words.listing(names[:listed] + more) or words("tournament-nobody-yet"),
        "",
        *terms_lines(words, tournament),
    ]


def terms_lines(words: Words, tournament: Tournament) -> list[str]:
    so_far = usual_length(len(tournament.entrants))
    key = "tournament-rounds" if tournament.length else "tournament-rounds-so-far"
    terms = words.parts(
        words(key, count=tournament.length or so_far),
        words("tournament-table-size", size=tournament.table_size),
        words(f"pace-{tournament.pace}"),
        words("rated" if tournament.rated else "casual"),
        card_set_name(words, tournament.cards),
    )
    return [markup.small(line) for line in (terms, words("tournament-scoring", win=WIN))]


def round_lines(words: Words, tournament: Tournament, tables: OpenTables) -> list[str]:
    """The tables that the round is still waiting for."""
    current, names = tournament.current, entrant_names(tournament, words.language)
    waiting, lines = current.undecided, []
    if not waiting:
        return [words("tournament-pairing")]
    for index, match in list(waiting.items())[:_TABLES_LISTED]:
        players = words.listing(words.foreign(names[player]) for player in match.players)
        table = words("tournament-table", number=index + 1, players=players)
        lines.append(f"- {words.parts(table, whereabouts(words, match, tables))}")
    if len(waiting) > _TABLES_LISTED:
        lines.append(f"- {words('pic-more', count=len(waiting) - _TABLES_LISTED)}")
    if current.bye is not None:
        lines.append(words("tournament-bye", player=words.foreign(names[current.bye]), win=WIN))
    if any(match.blocked_since is not None for match in waiting.values()):
        lines.append(words("tournament-blocked"))
    return [words("tournament-playing", count=len(waiting), tables=len(current.matches)), *lines]


def whereabouts(words: Words, match: Match, tables: OpenTables) -> str:
    placed = tables.get(match.table)
    if placed is None or placed.channel == NO_CHANNEL:
        return words("place-coming")
    return f"<#{placed.channel}>"


def thread_name(tournament: Tournament, index: int) -> str:
    labels = markup.for_labels(tournament.language)
    return labels("tournament-thread", round=len(tournament.rounds), table=index + 1)
