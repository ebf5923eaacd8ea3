"""The lobby's message."""

from functools import partial

from bot.chat import markup
from bot.chat.names import seat_names
from bot.chat.screens import Art, Button, Row, Screen, Style, compose, control
from bot.chat.show.news import notice_line
from bot.tables import lobby
from bot.tables.model import Table
from engine.state import MAX_PLAYERS
from render.pictures import draw_banner
from render.words import Words


def lobby_screen(table: Table, *, first: bool) -> Screen:
    words, labels = markup.for_messages(table.language), markup.for_labels(table.language)
    if not table.open:
        return Screen(compose(words, notice_line(words, table.notices[-1])))
    invited = [user for user in table.invited if user not in table.owners or user == table.host]
    text = compose(
        words,
        words("lobby-intro"),
        "",
        words("lobby-players", count=len(table.seats), most=MAX_PLAYERS),
        _seat_lines(words, table),
        words("lobby-invited", players=" ".join(map(markup.mention, invited))) if invited else None,
        markup.small(f"{words(f'pace-{table.pace}')} · {_stakes(words, table)}"),
    )
    art = Art("nar", labels("alt-banner"), partial(draw_banner, labels))
    return Screen(text, _controls(labels, table), art, pings=invited if first else ())


def lobby_summary(table: Table) -> str:
    """What stays of the lobby once the game has begun."""
    words = markup.for_messages(table.language)
    names = seat_names(table, table.language)
    players = words.listing(words.player(name, seat) for seat, name in enumerate(names))
    return compose(words, words("lobby-summary", players=players))


def _seat_lines(words: Words, table: Table) -> list[str]:
    lines = []
    for index, name in enumerate(seat_names(table, table.language)):
        player = words.player(name, index)
        is_host = table.seats[index].user == table.host
        lines.append(f"- {words('lobby-host', player=player) if is_host else player}")
    return lines


def _stakes(words: Words, table: Table) -> str:
    if not table.rated:
        return words("casual")
    return words("rated" if lobby.can_be_rated(table) else "rated-impossible")


def _controls(labels: Words, table: Table) -> list[Row]:
    def button(verb: str, style: Style = Style.PLAIN) -> Button:
        return Button(labels(f"button-{verb}"), control(verb, table.id), style)

    seating = [button("join", Style.MAIN), button("leave")] if table.guild else []
    return [
        [*seating, button("start", Style.GO)],
        [button("computers"), button("rules"), button("more")],
    ]
