"""Making a move by typing a command, with suggestions for its options."""

from bot.chat.features.moves import confirm_or_make, daily_deal_question, legal_ways, make, use_card
from bot.chat.interactions import options, typed_choices
from bot.chat.interactions.autocomplete import Suggester
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import RefusedInWords
from bot.chat.screens import choices
from bot.chat.screens.blocks import Reply
from engine.game.moves import apply, outcome
from engine.game.views import View, view
from engine.players.tally import Tally
from engine.rules.actions import Action, ActionKind, Pass
from engine.text.spelling import fold
from render.text import matching

_ASKING_KINDS = (ActionKind.PLAY, ActionKind.ACTIVATE)


def _cards_to(kind: ActionKind) -> Suggester:
    """Exactly what is legal now."""

    async def suggest(context: Context, text: str) -> dict[str, str]:
        seen, labels, names = await _typed_turn(context), context.labels, context.names
        if seen.turn.asking and kind in _ASKING_KINDS:  # so that `choice` can follow
            name = labels.card(seen.cards[seen.turn.asking])
            return {options.value_for(context.table, seen.turn.asking): name}
        legal = choices.legal(seen, kind)
        wanted = matching.containing(labels, options.search_term(text), (c.card for c in legal))
        return {
            options.value_for(context.table, c.key): choices.description(labels, seen, names, c)
            for c in legal
            if c.card in wanted or (kind is ActionKind.BUY and fold(text) == str(int(c.key) + 1))
        }

    return suggest


def _targets_to(kind: ActionKind) -> Suggester:
    async def suggest(context: Context, text: str) -> dict[str, str]:
        seen, names = await _typed_turn(context), context.names
        legal = choices.legal(seen, kind)
        if card := context.interaction.namespace.card:
            key = options.read_card(context, seen, kind, card)
            legal = [choice for choice in legal if choice.key == key]
        targets = {choices.target_of(action) for choice in legal for action in choice.actions}
        return {
            options.value_for(context.table, seat): choices.target_title(
                context.labels, seen, names, seat
            )
            for seat, name in enumerate(names)
            if seat in targets and fold(text) in fold(f"{seat + 1}{name}")
        }

    return suggest


def _answers_to(kind: ActionKind) -> Suggester:
    async def suggest(context: Context, text: str) -> dict[str, str]:
        seen, card = await _typed_turn(context), context.interaction.namespace.card
        if card:
            _, seen = _as_asked(context, seen, kind, options.read_card(context, seen, kind, card))
        return typed_choices.suggestions(context, seen, text)

    return suggest


def _suggesters(kind: ActionKind) -> dict[str, Suggester]:
    return {"card": _cards_to(kind), "target": _targets_to(kind), "choice": _answers_to(kind)}


@nar.command("buy", suggest={"card": _cards_to(ActionKind.BUY)})
async def buy(context: Context, card: str) -> Reply:
    return await _typed(context, ActionKind.BUY, card)


@nar.command("play", suggest=_suggesters(ActionKind.PLAY))
async def play(
    context: Context, card: str, target: str | None = None, choice: str | None = None
) -> Reply:
    return await _typed(context, ActionKind.PLAY, card, target, choice)


@nar.command("discard", suggest={"card": _cards_to(ActionKind.DISCARD)})
async def discard(context: Context, card: str) -> Reply:
    return await _typed(context, ActionKind.DISCARD, card)


@nar.command("activate", suggest=_suggesters(ActionKind.ACTIVATE))
async def activate(
    context: Context, card: str, target: str | None = None, choice: str | None = None
) -> Reply:
    return await _typed(context, ActionKind.ACTIVATE, card, target, choice)


@nar.command("pass")
async def end_turn(context: Context) -> Reply:
    return await confirm_or_make(context, await _typed_turn(context), Pass(), confirmed=True)


async def _typed_turn(context: Context) -> View:
    await context.turn_to_own_game()
    return context.own_turn()


async def _typed(
    context: Context,
    kind: ActionKind,
    card: str,
    target: str | None = None,
    choice: str | None = None,
) -> Reply:
    seen = await _typed_turn(context)
    key = options.read_card(context, seen, kind, card)
    seat = None if target is None else options.read_target(context, target)
    if choice is not None:
        asking, asked = _as_asked(context, seen, kind, key)
        answer = typed_choices.read_choice(context, asked, choice, seat)
        if asking and not daily_deal_question(context):
            return await make(context, seen, asking, answer)
        return await confirm_or_make(context, seen, asking or answer, confirmed=True)
    if seat is None:
        return await use_card(context, seen, kind, key, confirmed=True)
    action = choices.action_for(kind, key, seat)
    return await confirm_or_make(context, seen, action, confirmed=True)


def _as_asked(
    context: Context, seen: View, kind: ActionKind, key: str
) -> tuple[Action | None, View]:
    """The move that has a card ask its question, unless it is asking already, and the view then.

    That move draws nothing, so the view holds no secret. Raises if the card would ask nothing.
    """
    if seen.turn.asking == key:
        return None, seen
    action, *_ = legal_ways(context, seen, kind, key)
    if not Tally(outcome(seen, action).changes).asks:
        card = context.words.card(seen.cards[key])
        raise RefusedInWords(context.words("asks-no-choice", card=card))
    return action, view(apply(context.table.running(), action), seen.seat)
