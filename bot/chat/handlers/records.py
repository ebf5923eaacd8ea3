"""`/nar stats` and `/nar leaderboard`."""

from functools import partial

from msgspec.structs import replace

from bot.chat import markup
from bot.chat.call import Call
from bot.chat.screens import Art, Screen
from bot.tables.model import Person
from bot.tables.refused import Refused
from bot.tables.results import PROVISIONAL_GAMES
from render.pictures import draw_career
from render.records import career_lines


async def stats(call: Call, person: Person | None = None) -> Screen:
    # In a DM there is no server to share, so nobody else's games are anyone's business.
    person = person if person and call.guild else call.person
    career = await call.app.store.records.career(call.guild, person.id)
    name = call.words.player(person.name, 0)
    if not career.games:
        return call.say(call.words("stats-none", player=name))
    heading = call.words("stats-heading", player=name)
    if call.personal.text_mode:
        return call.say(heading, career_lines(call.words, career))
    alt = " ".join(career_lines(call.labels, career))
    art = Art("stats", alt, partial(draw_career, career, person.name, call.labels))
    return replace(call.say(heading), art=art)


async def leaderboard(call: Call) -> Screen:
    if call.guild is None:
        raise Refused("servers-only")
    leaders = await call.app.store.records.leaders(call.guild)
    if not leaders:
        return call.say(call.words("leaderboard-empty"))
    words = call.words
    rows = [
        words(
            "leaderboard-provisional" if leader.provisional else "leaderboard-row",
            place=place,
            player=words.foreign(leader.name) or words("someone"),
            rating=words.number(leader.rating),
            games=leader.games,
        )
        for place, leader in enumerate(leaders, start=1)
    ]
    note = markup.small(words("leaderboard-note", games=PROVISIONAL_GAMES))
    return call.say(words("leaderboard-heading"), rows, note)
