"""`/nar stats`: a person's games, wins and rating."""

from functools import partial

import discord
from msgspec.structs import replace

from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.screens.blocks import Art, Reply
from bot.chat.screens.names import name_of
from bot.tables.model import Person
from render.pictures import draw_career
from render.records import career_lines, level_lines


@nar.command("stats")
async def stats(context: Context, player: discord.User | None = None) -> Reply:
    # In a DM there is no server to share, so nobody else's games are anyone's business.
    person = Person(player.id, name_of(player)) if player and context.guild else context.person
    career = await context.app.store.records.career(context.guild, person.id)
    name = context.words.player(person.name, 0)
    if not career.games:
        return context.say(context.words("stats-none", player=name))
    heading = context.words("stats-heading", player=name)
    levels = level_lines(context.words, career)
    if context.personal.text_mode:
        return context.say(heading, career_lines(context.words, career), levels)
    alt = " ".join(career_lines(context.labels, career))
    art = Art("stats", alt, partial(draw_career, career, person.name, context.labels))
    return replace(context.say(heading, levels), art=art)
