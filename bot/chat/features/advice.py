"""Hints during a game and a review after it. Both think in the search pool."""

import asyncio
from functools import partial

from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import markup
from bot.chat.screens.blocks import Reply, Style
from bot.chat.screens.table_controls import AskHint, AskReview, MakeMove, ShowReplay
from bot.tables.refused import Refused
from engine.game.moves import outcome
from engine.players import coaching
from render.text import narration
from render.text.advice import hint_lines, review_lines


@nar.command("hint")
@handles(AskHint)
async def hint(context: Context) -> Reply:
    await context.turn_to_own_game()
    table = context.table
    table.require_running()
    if not table.allows_hints:
        raise Refused("no-hints")
    seen = context.own_turn()
    advice = await context.app.search.run(partial(coaching.advice, seen))
    advice = advice or await asyncio.to_thread(coaching.advice, seen, search=False)
    lines, action = hint_lines(context.words, seen, context.names, advice), advice[0].action
    accept = context.button("do-it", MakeMove(table.id, table.log_length, action), Style.GO)
    if context.from_panel:
        return context.panel(lines, also=[accept])
    warnings = narration.warnings(context.words, seen, outcome(seen, action))
    return context.ask([*lines, *warnings], accept)


@handles(AskReview)
async def review(context: Context) -> Reply:
    table, words, reviewer = context.table, context.words, context.app.reviews
    if not context.app.settings.search_workers:
        raise Refused("no-reviews")
    if not table.replayable:
        raise Refused("no-replay")
    if not table.has_seated(context.person.id):
        raise Refused("did-not-play")
    back = [[context.button("to-replay", ShowReplay(table.id))]]
    places = await reviewer.own_moves(table, context.person.id)
    if not places:
        return context.say(words("review-no-moves"), rows=back)

    async def say_so() -> None:
        await context.meanwhile(context.say(words("review-waiting")))

    findings = await reviewer.review(table, context.person.id, places, on_waiting=say_so)
    lines = [line for each in findings for line in review_lines(words, context.names, *each)]
    heading = words("review-heading" if lines else "review-nothing")
    return context.say(heading, lines, markup.small(words("review-estimate")), rows=back)
