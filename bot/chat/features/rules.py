"""The rules, as a few short private pages."""

from functools import partial

from msgspec.structs import replace

from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import on_control
from bot.chat.screens.blocks import Art, Screen
from bot.tables.turns import TIMEOUTS_ALLOWED
from render.pictures import draw_key
from render.text import cardtext

PAGES = ("start", "details", "scoring", "icons", "table")


@on_control("rules")
async def rules(context: Context, page: str = PAGES[0]) -> Screen:
    words = context.words
    cards = context.loaded.cards if context.loaded else context.app.cards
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
        replace(context.button(f"rules-{name}", "rules", name), disabled=name == page)
        for name in PAGES
    ]
    screen = context.say(text, rows=[tabs])
    if page != "icons" or context.personal.text_mode:
        return screen
    art = Art("key", context.labels("alt-key"), partial(draw_key, cards, context.labels))
    return replace(screen, art=art)
