"""`/nar stats` and `/nar leaderboard`."""

from functools import partial

import discord
from msgspec.structs import replace

from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.screens import markup
from bot.chat.screens.blocks import Art, Reply
from bot.chat.screens.names import name_of, told_apart
from bot.tables.model import Person
from bot.tables.ratings import PROVISIONAL_GAMES
from bot.tables.refused import Refused
from render.pictures import draw_career
from render.records import career_lines


@nar.command("stats")
async def stats(context: Context, player: discord.User | None = None) -> Reply:
    # In a DM there is no server to share, so nobody else's games are anyone's business.
    person = Person(player.id, name_of(player)) if player and context.guild else context.person
    career = await context.app.store.records.career(context.guild, person.id)
    name = context.words.player(person.name, 0)
    if not career.games:
        return context.say(context.words("stats-none", player=name))
    heading = context.words("stats-heading", player=name)
    if context.personal.text_mode:
        return context.say(heading, career_lines(context.words, career))
    alt = " ".join(career_lines(context.labels, career))
    art = Art("stats", alt, partial(draw_career, career, person.name, context.labels))
    return replace(context.say(heading), art=art)


@nar.command("leaderboard")
async def leaderboard(context: Context) -> Reply:
    if context.guild is None:
        raise Refused("servers-only")
    leaders = await context.app.store.records.leaders(context.guild)
    if not leaders:
        return context.say(context.words("leaderboard-empty"))
    words, names = context.words, told_apart(context.labels, [leader.name for leader in leaders])
    rows = [
        words(
            "leaderboard-provisional" if leader.provisional else "leaderboard-row",
            place=place,
            player=words.foreign(name) or words("someone"),
            rating=words.number(leader.rating),
            games=leader.games,
        )
        for place, (leader, name) in enumerate(zip(leaders, names, strict=True), start=1)
    ]
    note = markup.small(words("leaderboard-note", games=PROVISIONAL_GAMES))
    return context.say(words("leaderboard-heading"), rows, note)
