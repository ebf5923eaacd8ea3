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
    standing_lines,
    standing_rows,
    standings_art,
    title,
)
from bot.store.tables import Placed
from bot.tables.model import NO_CHANNEL
from bot.tournaments.entries import usual_length
from bot.tournaments.model import MOST_ENTRANTS, WIN, Match, Stage, Tournament
from bot.tournaments.rounds import latest_end
from bot.tournaments.standings import standings, winner
from render.pictures import draw_banner
from render.text.words import Words

_NAMES_LISTED = 30
_LEADERS_LISTED = 3  # the picture has more, and the Standings button everyone
_TABLES_LISTED = 4  # more would not fit a phone's screen, and My table finds one's own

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
        why = words(f"tournament-cancelled-{tournament.cause}")
        return Screen(compose(words, heading if tournament.name else None, why))
    leaders = [row for row in standing_rows(tournament, language)[:_LEADERS_LISTED] if row.points]
    times = time_lines(words, tournament)
    text = compose(
        words,
        heading,
        standing_lines(words, leaders),
        ["", *round_lines(words, tournament, tables)] if tournament.open else None,
        "",
        times[:1],
        [markup.small(line) for line in times[1:]],
        _latecomers_line(words, tournament),
        _terms_line(words, tournament),
    )
    return Screen(text, rows, standings_art(tournament, language))


def ending_screen(tournament: Tournament) -> Screen:
    words = markup.for_messages(tournament.language)
    rows = [buttons(markup.for_labels(tournament.language), tournament)]
    if (best := winner(tournament)) is None:
        why = f"cancelled-{tournament.cause}" if tournament.cause else "no-winner"
        return Screen(compose(words, words(f"tournament-{why}")), rows)
    user, second = tournament.entrants[best.entrant].user, standings(tournament)[1]
    name = words.foreign(entrant_names(tournament, words.language)[best.entrant])
    won = "tournament-won-named" if tournament.name else "tournament-won"
    points = words.decimal(best.points)
    level = second.points == best.points and second.entrant in tournament.remaining
    text = compose(
        words,
        words(won, player=name, name=words.foreign(tournament.name), points=points),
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
    late = [button("join", JoinTournament(own))] if tournament.takes_latecomers else []
    return [mine, everyone, *late, button("tournament-leave", LeaveTournament(own))]


def sign_up_lines(words: Words, tournament: Tournament, listed: int = _NAMES_LISTED) -> list[str]:
    names = [words.foreign(name) for name in entrant_names(tournament, words.language)]
    organiser = tournament.organiser.name if tournament.organiser else ""
    timed = "-timed" if tournament.starts_at else ""
    more = [words("pic-more", count=len(names) - listed)] if len(names) > listed else []
    return [
        words(f"tournament-intro{timed}", organiser=words.foreign(organiser)),
        *time_lines(words, tournament),
        "",
        words("tournament-players", count=len(names), most=MOST_ENTRANTS),
        words.listing(names[:listed] + more) or words("tournament-nobody-yet"),
        "",
        *terms_lines(words, tournament),
    ]


def time_lines(words: Words, tournament: Tournament) -> list[str]:
    """When an open tournament starts, and when its round and its last round end at the latest."""
    last = len(tournament.rounds) == tournament.length
    moments = {
        "starts": tournament.starts_at if tournament.stage is Stage.SIGN_UP else None,
        "round-ends": None if last else tournament.current.ends_by,
        "ends": latest_end(tournament),
    }
    return [
        words(f"tournament-{what}", time=markup.date_and_time(words, moment))
        for what, moment in moments.items()
        if moment and tournament.open
    ]


def _latecomers_line(words: Words, tournament: Tournament) -> str | None:
    line = words("tournament-latecomers", round=tournament.last_round_to_join)
    return markup.small(line) if tournament.takes_latecomers else None


def terms_lines(words: Words, tournament: Tournament) -> list[str]:
    """Its terms, and how its clock and its points work."""
    clock = [words("tournament-clock")] if tournament.round_length else []
    rules = (*clock, words("tournament-scoring", win=WIN))
    return [_terms_line(words, tournament), *map(markup.small, rules)]


def _terms_line(words: Words, tournament: Tournament) -> str:
    so_far = usual_length(len(tournament.entrants))
    key = "tournament-rounds" if tournament.length else "tournament-rounds-so-far"
    pace = words(f"pace-{tournament.pace}")
    if seconds := tournament.round_length:
        pace = words("tournament-round-length", time=markup.duration(words, seconds))
    terms = words.parts(
        words(key, count=tournament.length or so_far),
        words("tournament-table-size", size=tournament.table_size),
        pace,
        words("rated" if tournament.rated else "casual"),
        card_set_name(words, tournament.cards),
    )
    return markup.small(terms)


def round_lines(words: Words, tournament: Tournament, tables: OpenTables) -> list[str]:
    """How many tables the round is still waiting for and, once they are few, which."""
    current, names = tournament.current, entrant_names(tournament, words.language)
    waiting, lines = current.undecided, []
    if not waiting:
        return [words("tournament-pairing")]
    for match in waiting.values() if len(waiting) <= _TABLES_LISTED else ():
        players = words.listing(words.foreign(names[player]) for player in match.players)
        lines.append(markup.small(words.parts(players, whereabouts(words, match, tables))))
    if current.bye is not None:
        lines.append(words("tournament-bye", player=words.foreign(names[current.bye]), win=WIN))
    if any(match.stalled_since is not None for match in waiting.values()):
        lines.append(words("tournament-blocked"))
    return [words("tournament-playing", count=len(waiting), tables=len(current.matches)), *lines]


def whereabouts(words: Words, match: Match, tables: OpenTables) -> str:
    placed = tables.get(match.table)
    if placed is None or placed.channel == NO_CHANNEL:
        return words("place-coming")
    return f"<#{placed.channel}>"


def thread_name(tournament: Tournament, index: int) -> str:
    labels = markup.for_labels(tournament.language)
    key = "tournament-thread-named" if tournament.name else "tournament-thread"
    name = labels.foreign(tournament.name)
    return labels(key, name=name, round=len(tournament.rounds), table=index + 1)
