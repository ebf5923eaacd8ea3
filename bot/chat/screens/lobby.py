"""The lobby's message."""

from functools import partial

from bot.chat.screens import markup, widgets
from bot.chat.screens import table_controls as controls
from bot.chat.screens.blocks import Art, Row, Screen, Style, compose
from bot.chat.screens.history_text import notice_line
from bot.chat.screens.names import own_names, person_name, seat_names
from bot.chat.screens.terms import terms_lines
from bot.tables.lobby import first_seat
from bot.tables.model import Table
from engine.rules.limits import MAX_PLAYERS
from render.pictures import draw_banner
from render.text.words import Words


def lobby_screen(table: Table) -> Screen:
    words, labels = markup.for_messages(table.language), markup.for_labels(table.language)
    if not table.open:
        return Screen(compose(words, notice_line(words, table, table.notices[-1])))
    seats = [
        words("lobby-players", count=len(table.seats), most=MAX_PLAYERS),
        *_seat_lines(words, table),
        "",
    ]
    text = compose(
        words,
        _invitations(words, table),
        words("lobby-intro"),
        "",
        None if table.challenged and len(table.seats) == 1 else seats,
        terms_lines(words, table),
    )
    art = Art("nar", labels("alt-banner"), partial(draw_banner, labels))
    return Screen(text, _controls(labels, table), art, pings=table.invited)


def lobby_summary(table: Table) -> Screen:
    """What stays of the lobby once the game has begun."""
    words = markup.for_messages(table.language)
    names = own_names(table, table.language)
    # In the lobby's order, which `nar verify` refers to; the seats are now in turn order.
    first = first_seat(table)
    order = [(index - first) % len(names) for index in range(len(names))]
    players = words.listing(words.player(names[seat], seat) for seat in order)
    summary = words("lobby-summary", players=players)
    # Nobody has come to a tournament's table by themselves. The board calls whoever is to move.
    called = table.owners[1:] if table.in_tournament else []
    calling = (
        words("lobby-seated", players=" ".join(map(markup.mention, called))) if called else None
    )
    return Screen(compose(words, summary, calling, terms_lines(words, table)), pings=called)


def _invitations(words: Words, table: Table) -> list[str]:
    seated = [user for user in table.invited if user in table.owners]
    asked = [user for user in table.invited if user not in seated]
    host = person_name(words, table, table.host, "")
    if table.challenged:
        return [words("lobby-challenged", host=host, player=markup.mention(table.challenged.id))]
    return [
        words(key, players=" ".join(map(markup.mention, users)))
        for key, users in (("lobby-seated", seated), ("lobby-invited", asked))
        if users
    ]


def _seat_lines(words: Words, table: Table) -> list[str]:
    lines = []
    for index, name in enumerate(seat_names(table, table.language)):
        player = words.player(name, index)
        player = f"🤖 {player}" if table.seats[index].computer else player
        is_host = table.seats[index].user == table.host
        lines.append(f"- {words('lobby-host', player=player) if is_host else player}")
    return lines


def _controls(labels: Words, table: Table) -> list[Row]:
    button = partial(widgets.button, labels)
    seating = [
        button("join", controls.JoinLobby(table.id, table.rated), Style.MAIN),
        button("leave", controls.Leave(table.id)),
    ]
    hosting = [
        button("start", controls.Start(table.id), Style.GO),
        button("computers", controls.OfferComputers(table.id)),
    ]
    others = [
        button("rules", controls.ShowRules(table.id)),
        button("tutorial", controls.OpenTutorial(table.language)),
        button("cut", controls.AskForCut(table.id, table.language)),
        button("more", controls.ShowMenu(table.id)),
    ]
    if table.challenged:
        accept = button("accept", controls.Join(table.id), Style.GO)
        return [[accept, button("decline", controls.Decline(table.id))], others]
    return [(seating if table.guild else []) + hosting, others]
