"""Making a move, by typing a command or by tapping through a picker."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.chat.interactions import options
from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import RefusedInWords
from bot.chat.interactions.routing import on_control
from bot.chat.screens import choices, markup
from bot.chat.screens.blocks import MOST_OPTIONS, Button, Menu, Row, Screen, Style, control
from bot.chat.screens.choices import Choice
from bot.chat.screens.widgets import kind_buttons
from bot.tables import turns
from bot.tables.model import Status
from engine.actions import Action, Pass
from engine.legality import IllegalAction, candidates, open_kinds, refusal
from engine.outcomes import outcome
from engine.state import ActionKind, kind_of
from engine.views import View, view
from render.text import cardtext, narration, refusals

_MOST_MENUS = 4  # a message has five rows, and one is for buttons


async def typed_move(
    context: Context, deed: ActionKind, card: str = "", target: str | None = None
) -> Screen:
    seen = context.own_turn()
    if deed is ActionKind.PASS:
        return await _make(context, seen, Pass())
    key = options.read_card(context, seen, deed, card)
    if target is not None:
        return await _make(
            context, seen, choices.action_for(deed, key, options.read_target(context, target))
        )
    actions = _legal_ways(context, seen, deed, key)
    if len(actions) == 1:
        return await _make(context, seen, actions[0])
    return _preview(context, seen, deed, actions)


@on_control("choose")
async def choose(context: Context, deed_name: str) -> Screen:
    """Open a picker on the game as it is now."""
    deed, seen = ActionKind(deed_name), context.own_turn()
    if deed is ActionKind.PASS:
        return await pick(context, str(context.table.move_number), deed, "", "")
    legal = choices.choices(seen, deed)
    if not legal:
        raise RefusedInWords(*refusals.why_none(context.words, seen, context.names, deed))
    purse = context.words(
        "you-have",
        gold=context.words("gold", count=seen.current.gold),
        vikings=context.words("vikings", count=seen.current.vikings),
    )
    return context.say(
        context.words(f"picker-{deed}"),
        purse,
        _out_of_reach(context, seen, legal) if deed is ActionKind.BUY else None,
        context.words("picker-overflow") if len(legal) > _MOST_MENUS * MOST_OPTIONS else None,
        rows=[*_menus(context, seen, deed, legal), [context.button("cancel", "dismiss")]],
    )


@on_control("pick")
async def pick(context: Context, move_number: str, deed_name: str, _menu: str, key: str) -> Screen:
    deed, seen = ActionKind(deed_name), context.own_turn(int(move_number))
    actions = _legal_ways(context, seen, deed, key)
    if len(actions) == 1 and context.personal.skip_confirm:
        return await _make(context, seen, actions[0])
    return _preview(context, seen, deed, actions)


@on_control("move")
async def confirm(
    context: Context, move_number: str, deed_name: str, key: str, target: str
) -> Screen:
    seen = context.own_turn(int(move_number))
    action = choices.action_for(ActionKind(deed_name), key, int(target) if target else None)
    return await _make(context, seen, action)


@on_control("dismiss")
async def dismiss(context: Context) -> Screen:
    return context.receipt("cancelled")


def move_button(context: Context, label: str, deed: ActionKind, action: Action) -> Button:
    """Makes this very move, unless another has been made first."""
    target = choices.target_of(action)
    arguments = (
        context.table.move_number,
        deed,
        choices.key_of(action),
        "" if target is None else target,
    )
    return Button(label, control("move", context.table.id, *arguments), Style.GO)


def _legal_ways(context: Context, seen: View, deed: ActionKind, key: str) -> list[Action]:
    """The legal actions for one card, which differ only in their target."""
    ways = [a for a in candidates(seen) if kind_of(a) is deed and choices.key_of(a) == key]
    verdicts = {way: refusal(seen, way) for way in ways or [choices.action_for(deed, key)]}
    if legal := [way for way, refused in verdicts.items() if refused is None]:
        return legal
    reasons = [refused for refused in dict.fromkeys(verdicts.values()) if refused]
    if len(reasons) == 1:
        raise IllegalAction(reasons[0])
    raise RefusedInWords(
        *(refusals.refusal_text(context.words, seen, context.names, r) for r in reasons)
    )


def _out_of_reach(context: Context, seen: View, legal: Sequence[Choice]) -> list[str]:
    """The market cards that the menu leaves out, so that a player can see what to save for."""
    offered = {choice.card for choice in legal}
    dear = [card for card in dict.fromkeys(seen.market) if card and card not in offered]
    lines = [cardtext.card_line(context.words, card) for card in dear]
    return [markup.small(line) for line in [context.words("too-dear"), *lines]] if lines else []


def _menus(
    context: Context,
    seen: View,
    deed: ActionKind,
    legal: Sequence[Choice],
    chosen: str | None = None,
) -> list[Row]:
    options = [
        replace(choices.option(context.labels, seen, deed, choice), chosen=choice.key == chosen)
        for choice in legal
    ]
    return [
        Menu(
            context.labels("picker-more" if start else "picker-placeholder"),
            control("pick", context.table.id, context.table.move_number, deed, start),
            options[start : start + MOST_OPTIONS],
        )
        for start in range(0, len(options), MOST_OPTIONS)[:_MOST_MENUS]
    ]


def _preview(context: Context, seen: View, deed: ActionKind, actions: Sequence[Action]) -> Screen:
    """What the move would leave, with Confirm or a button for each target."""
    words, names = context.words, context.names
    events = [outcome(seen, action) for action in actions]
    first = events[0]
    heading = first if len(events) == 1 else replace(first, target=None)
    lines = [f"**{narration.move_name(words, seen, names, heading)}**"]
    if first.card:
        lines.append(cardtext.rules_text(words, seen.cards[first.card]))
    if len(events) == 1:
        lines.append(narration.aftermath(words, seen, first))
        buttons = [move_button(context, context.labels("button-confirm"), deed, actions[0])]
    else:
        lines.append(words("choose-target"))
        buttons = []
        for action, event in zip(actions, events, strict=True):
            assert event.target is not None
            name = names[event.target]
            left = narration.aftermath(words, seen, event)
            lines.append(f"- {words.player(name, event.target)}: {left}")
            buttons.append(
                move_button(context, context.labels.player(name, event.target), deed, action)
            )
    cautions = dict.fromkeys(text for e in events for text in narration.warnings(words, seen, e))
    menus = _menus(context, seen, deed, choices.choices(seen, deed), choices.key_of(actions[0]))
    return context.say(
        lines, cautions, rows=[*menus, [*buttons, context.button("cancel", "dismiss")]]
    )


async def _make(context: Context, seen: View, action: Action) -> Screen:
    table = await context.act(turns.move, action, context.table.move_number)
    assert table.game is not None
    after = view(table.game, seen.seat)
    told = narration.event_lines(
        context.words, after, context.names, after.history[len(seen.history)]
    )
    goes_on = table.status is Status.PLAYING and after.turn.begun
    if goes_on and not context.at_the_table:
        buttons = kind_buttons(context.labels, table.id, open_kinds(after))
        return context.say(told, narration.left_to_do(context.words, after), rows=[buttons])
    return replace(context.say(told), receipt=True)
