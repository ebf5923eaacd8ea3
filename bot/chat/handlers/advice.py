"""Hints during a game and a review after it. Both think in the search pool, if it is free."""

from functools import partial

from bot.chat import markup
from bot.chat.call import Call
from bot.chat.controls import on_control
from bot.chat.handlers.moves import move_button
from bot.chat.handlers.replays import positions_of
from bot.chat.screens import Screen
from bot.tables.refused import Refused
from engine.actions import Action
from engine.outcomes import outcome
from engine.players import Level, choose, coaching
from engine.views import View, view
from render.text import narration

_TURNS_SEARCHED = 6
_TURNS_SHOWN = 3


@on_control("hint")
async def hint(call: Call) -> Screen:
    table = call.table
    table.running()
    if table.rated:
        raise Refused("no-hints")
    seen = call.own_turn()
    action = await call.app.search.run(partial(coaching.suggestion, seen))
    action = action or choose(seen, Level.NORMAL)
    event = outcome(seen, action)
    accept = move_button(call, call.labels("button-do-it"), event.deed, action)
    return call.say(
        call.words("hint", move=_move(call, seen, action), why=_why(call, seen, action)),
        narration.aftermath(call.words, seen, event),
        narration.warnings(call.words, seen, event),
        rows=[[accept, call.button("cancel", "dismiss")]],
    )


@on_control("review")
async def review(call: Call) -> Screen:
    if not call.app.settings.search_workers:
        raise Refused("no-reviews")
    suspects = coaching.suspects(await _decisions(call), _TURNS_SEARCHED)
    findings = []
    for decision in suspects:  # one at a time, so that tables get the pool in between
        think = partial(coaching.second_opinion, decision)
        if (finding := await call.app.search.run(think)) is None:
            raise Refused("cannot-think")
        if finding.gap >= coaching.CLEAR_GAP:
            findings.append((finding, decision))
    clearest = sorted(findings, key=lambda pair: -pair[0].gap)[:_TURNS_SHOWN]
    lines = [
        call.words(
            "review-turn",
            round=decision.seen.round,
            played=_move(call, decision.seen, decision.played),
            preferred=_move(call, decision.seen, finding.preferred),
            why=_why(call, decision.seen, finding.preferred),
        )
        for finding, decision in sorted(clearest, key=lambda pair: len(pair[1].seen.history))
    ]
    heading = call.words("review-heading" if lines else "review-nothing")
    return call.say(heading, lines, markup.small(call.words("review-estimate")))


async def _decisions(call: Call) -> list[coaching.Decision]:
    """The moves that the caller chose, each with only what they could see then."""
    table, positions = call.table, await positions_of(call)
    if (seat := table.seat_of(call.person.id)) is None:
        raise Refused("did-not-play")
    moves = await call.app.store.tables.moves(table.id)
    return [
        coaching.Decision(view(game, seat), move)
        for game, move in zip(positions, moves, strict=False)
        if game.to_move == seat
        and len(game.history) >= table.seats[seat].since
        and len(game.history) not in table.automatic
    ]


def _move(call: Call, seen: View, action: Action) -> str:
    return narration.move_name(call.words, seen, call.names, outcome(seen, action))


def _why(call: Call, seen: View, action: Action) -> str:
    why = coaching.why(seen, action)
    card = call.words.card(why.card) if why.card else ""
    clan = call.words(f"clan-{why.card.clan}") if why.card and why.card.clan else ""
    return call.words(f"why-{why.motive}", amount=why.amount, card=card, clan=clan)
