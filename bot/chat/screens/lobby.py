"""The lobby's message."""

from functools import partial

from bot.chat.screens import markup
from bot.chat.screens.blocks import Art, Button, Row, Screen, Style, compose, control
from bot.chat.screens.history_text import notice_line
from bot.chat.screens.names import seat_names
from bot.chat.screens.terms import terms_lines
from bot.chat.screens.widgets import table_button
from bot.tables.model import Table
from engine.deal import starting_player
from engine.state import MAX_PLAYERS
from render.pictures import draw_banner
from render.text.words import Words


def lobby_screen(table: Table, *, first: bool) -> Screen:
    words, labels = markup.for_messages(table.language), markup.for_labels(table.language)
    if not table.open:
        return Screen(compose(words, notice_line(words, table.notices[-1])))
    invited = table.invited
    text = compose(
        words,
        words("lobby-intro"),
        "",
        words("lobby-players", count=len(table.seats), most=MAX_PLAYERS),
        _seat_lines(words, table),
        "",
        words("lobby-invited", players=" ".join(map(markup.mention, invited))) if invited else None,
        terms_lines(words, table),
    )
    art = Art("nar", labels("alt-banner"), partial(draw_banner, labels))
    return Screen(text, _controls(labels, table), art, pings=invited if first else ())


def lobby_summary(table: Table) -> str:
    """What stays of the lobby once the game has begun."""
    words = markup.for_messages(table.language)
    names = seat_names(table, table.language)
    # In the lobby's order, which `nar verify` refers to; the seats are now in turn order.
    first = starting_player(len(names), bytes.fromhex(table.seed), table.salt)
    order = [(index - first) % len(names) for index in range(len(names))]
    players = words.listing(words.player(names[seat], seat) for seat in order)
    return compose(words, words("lobby-summary", players=players), terms_lines(words, table))


def _seat_lines(words: Words, table: Table) -> list[str]:
    lines = []
    for index, name in enumerate(seat_names(table, table.language)):
        player = words.player(name, index)
        player = f"🤖 {player}" if table.seats[index].computer else player
        is_host = table.seats[index].user == table.host
        lines.append(f"- {words('lobby-host', player=player) if is_host else player}")
    return lines


def _controls(labels: Words, table: Table) -> list[Row]:
    button = partial(table_button, labels, table)
    seating = [button("join", Style.MAIN), button("leave")] if table.guild else []
    cut = Button(labels("button-cut"), control("cut-form", table.id, table.language))
    return [
        [*seating, button("start", Style.GO), button("computers")],
        [button("rules"), button("tutorial"), cut, button("more")],
    ]
