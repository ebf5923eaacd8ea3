"""The rules, as a few short private pages."""

import dataclasses
from functools import partial

from msgspec.structs import replace

from bot.chat.features import card_sets
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens.blocks import Art, Reply, Screen
from bot.chat.screens.controls import TableControl, Word
from bot.chat.screens.table_controls import ShowRules
from bot.chat.screens.widgets import tabs
from bot.tables.turns import TIMEOUTS_ALLOWED
from engine.cards import CardSet
from engine.cards.sets import DEFAULT_SET, builtin_cards
from engine.rules.limits import MOST_MOVES
from render.pictures import KeyPart, draw_key
from render.text import cardtext

PAGES = ("start", "details", "scoring", "icons", "table")


class ShowKey(TableControl, verb="key"):
    part: KeyPart
    language: Word
    of_tutorial: bool = False  # on the lessons that version 1.1 posted


@nar.command("rules")
async def rules(context: Context) -> Reply:
    return await show_page(context, ShowRules())


@handles(ShowRules)
async def show_page(context: Context, control: ShowRules) -> Reply:
    words, cards = context.words, await card_sets.in_use(context)
    page = control.page if control.page in PAGES else PAGES[0]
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
        most_moves=MOST_MOVES,
        timeouts=TIMEOUTS_ALLOWED,
    )
    table_id = context.loaded.id if context.loaded else ""
    ways = {f"rules-{name}": ShowRules(table_id, name) for name in PAGES}
    pages = tabs(context.labels, ShowRules(table_id, page), ways)
    if page == "icons":
        key = _key_screen(context, cards, ShowKey(table_id, KeyPart.CARDS, context.language))
        return replace(key, rows=[*key.rows, pages])
    return context.say(text, rows=[pages])


@handles(ShowKey)
async def show_key(context: Context, control: ShowKey) -> Reply:
    cards = builtin_cards(DEFAULT_SET) if control.of_tutorial else await card_sets.in_use(context)
    context.go_on_in(control.language)
    key = _key_screen(context, cards, control)
    back = [] if control.of_tutorial else [context.button("rules", ShowRules(control.table))]
    return replace(key, rows=[*key.rows, back])


def _key_screen(context: Context, cards: CardSet, key: ShowKey) -> Screen:
    """A part at a time, since a phone cannot read the whole key."""
    screen, labels = context.say(context.words(f"key-{key.part}")), context.labels
    if context.personal.text_mode:
        return context.say(context.words("rules-icons"))
    parts = tabs(labels, key, {f"key-{p}": dataclasses.replace(key, part=p) for p in KeyPart})
    art = Art("key", labels("alt-key"), partial(draw_key, cards, labels, key.part))
    return replace(screen, art=art, rows=[parts])
