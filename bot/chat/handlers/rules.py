"""The rules, as a few short private pages."""

from functools import partial

from msgspec.structs import replace

from bot.chat.call import Call
from bot.chat.controls import on_control
from bot.chat.screens import Art, Screen
from bot.tables.turns import TIMEOUTS_ALLOWED
from render.pictures import draw_key
from render.text import cardtext

PAGES = ("start", "details", "scoring", "icons", "table")


@on_control("rules")
async def rules(call: Call, page: str = PAGES[0]) -> Screen:
    words = call.words
    cards = call.loaded.cards if call.loaded else call.app.cards
    harbour = ""
    if cards.harbour:
        ability = cardtext.ability_text(words, cards.harbour)
        harbour = words("rules-harbour", card=words.card(cards.harbour), ability=ability)
    text = words(
        f"rules-{page}",
        harbour=harbour,
        one_clan=cards.sets.one_clan,
        each_clan=cards.sets.each_clan,
        round_limit=cards.round_limit,
        timeouts=TIMEOUTS_ALLOWED,
    )
    tabs = [
        replace(call.button(f"rules-{name}", "rules", name), disabled=name == page)
        for name in PAGES
    ]
    screen = call.say(text, rows=[tabs])
    if page != "icons" or call.personal.text_mode:
        return screen
    art = Art("key", call.labels("alt-key"), partial(draw_key, cards, call.labels))
    return replace(screen, art=art)
