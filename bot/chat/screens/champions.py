"""The winners of a server's tournaments, as lines and as a spreadsheet's cells."""

from collections.abc import Sequence

from bot.chat.screens import markup
from bot.chat.screens.names import told_apart
from bot.store.champions import Champion
from bot.tables import days
from render.text.words import Words


def champion_lines(words: Words, champions: Sequence[Champion]) -> list[str]:
    people = {champion.user: champion.name for champion in champions}
    names = dict(zip(people, told_apart(words, list(people.values())), strict=True))
    return [
        words.parts(
            f"**{words.foreign(names[champion.user]) or words('someone')}**",
            words.foreign(champion.tournament_name) if champion.tournament_name else "",
            words("leaderboard-champions-players", count=champion.players),
            markup.date(champion.ended_at),
        )
        for champion in champions
    ]


def champion_cells(champions: Sequence[Champion]) -> list[Sequence[str | int]]:
    rows = ((days.day_of(c.ended_at), c.name, c.tournament_name, c.players) for c in champions)
    return [("day", "name", "tournament", "players"), *rows]
