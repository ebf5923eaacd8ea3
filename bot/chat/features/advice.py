"""Hints during a game and a review after it. Both think in the search pool, if it is free."""

from functools import partial

from bot.chat.features.moves import move_button
from bot.chat.features.replays import positions_of
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import on_control
from bot.chat.screens import markup
from bot.chat.screens.blocks import Screen
from bot.tables.refused import Refused
from engine.actions import Action
from engine.outcomes import outcome
from engine.players import Level, choose, coaching
from engine.views import View, view
from render.text import narration

_TURNS_SEARCHED = 6
_TURNS_SHOWN = 3


@on_control("hint")
async def hint(context: Context) -> Screen:
    table = context.table
    table.running()
    if table.rated:
        raise Refused("no-hints")
    seen = context.own_turn()
    action = await context.app.search.run(partial(coaching.suggestion, seen))
    action = action or choose(seen, Level.NORMAL)
    event = outcome(seen, action)
    accept = move_button(context, context.labels("button-do-it"), event.deed, action)
    return context.say(
        context.words("hint", move=_move(context, seen, action), why=_why(context, seen, action)),
        narration.aftermath(context.words, seen, event),
        narration.warnings(context.words, seen, event),
        rows=[[accept, context.button("cancel", "dismiss")]],
    )


@on_control("review")
async def review(context: Context) -> Screen:
    if not context.app.settings.search_workers:
        raise Refused("no-reviews")
    suspects = coaching.suspects(await _decisions(context), _TURNS_SEARCHED)
    findings = []
    for decision in suspects:  # one at a time, so that tables get the pool in between
        think = partial(coaching.second_opinion, decision)
        if (finding := await context.app.search.run(think)) is None:
            raise Refused("cannot-think")
        if finding.gap >= coaching.CLEAR_GAP:
            findings.append((finding, decision))
    clearest = sorted(findings, key=lambda pair: -pair[0].gap)[:_TURNS_SHOWN]
    lines = [
        context.words(
            "review-turn",
            round=decision.seen.round,
            played=_move(context, decision.seen, decision.played),
            preferred=_move(context, decision.seen, finding.preferred),
            why=_why(context, decision.seen, finding.preferred),
        )
        for finding, decision in sorted(clearest, key=lambda pair: len(pair[1].seen.history))
    ]
    heading = context.words("review-heading" if lines else "review-nothing")
    return context.say(heading, lines, markup.small(context.words("review-estimate")))


async def _decisions(context: Context) -> list[coaching.Decision]:
    """The moves that the caller chose, each with only what they could see then."""
    table, positions = context.table, await positions_of(context)
    if (seat := table.seat_of(context.person.id)) is None:
        raise Refused("did-not-play")
    moves = await context.app.store.tables.moves(table.id)
    return [
        coaching.Decision(view(game, seat), move)
        for game, move in zip(positions, moves, strict=False)
        if game.to_move == seat
        and len(game.history) >= table.seats[seat].since
        and len(game.history) not in table.automatic
    ]


def _move(context: Context, seen: View, action: Action) -> str:
    return narration.move_name(context.words, seen, context.names, outcome(seen, action))


def _why(context: Context, seen: View, action: Action) -> str:
    why = coaching.why(seen, action)
    card = context.words.card(why.card) if why.card else ""
    clan = context.words(f"clan-{why.card.clan}") if why.card and why.card.clan else ""
    return context.words(f"why-{why.motive}", amount=why.amount, card=card, clan=clan)
