"""Making a move, by typing a command or by tapping through a picker."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.chat import choices, markup, typed
from bot.chat.call import Call
from bot.chat.choices import Choice
from bot.chat.controls import on_control
from bot.chat.explaining import RefusedInWords
from bot.chat.parts import deed_buttons
from bot.chat.screens import MOST_OPTIONS, Button, Menu, Row, Screen, Style, control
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
    call: Call, deed: ActionKind, card: str = "", target: str | None = None
) -> Screen:
    seen = call.own_turn()
    if deed is ActionKind.PASS:
        return await _make(call, seen, Pass())
    key = typed.read_card(call, seen, deed, card)
    if target is not None:
        return await _make(
            call, seen, choices.action_for(deed, key, typed.read_target(call, target))
        )
    actions = _legal_ways(call, seen, deed, key)
    if len(actions) == 1:
        return await _make(call, seen, actions[0])
    return _preview(call, seen, deed, actions)


@on_control("choose")
async def choose(call: Call, deed_name: str) -> Screen:
    """Open a picker on the game as it is now."""
    deed, seen = ActionKind(deed_name), call.own_turn()
    if deed is ActionKind.PASS:
        return await pick(call, str(call.table.move_number), deed, "", "")
    legal = choices.choices(seen, deed)
    if not legal:
        raise RefusedInWords(*refusals.why_none(call.words, seen, call.names, deed))
    purse = call.words(
        "you-have",
        gold=call.words("gold", count=seen.current.gold),
        vikings=call.words("vikings", count=seen.current.vikings),
    )
    return call.say(
        call.words(f"picker-{deed}"),
        purse,
        _out_of_reach(call, seen, legal) if deed is ActionKind.BUY else None,
        call.words("picker-overflow") if len(legal) > _MOST_MENUS * MOST_OPTIONS else None,
        rows=[*_menus(call, seen, deed, legal), [call.button("cancel", "dismiss")]],
    )


@on_control("pick")
async def pick(call: Call, move_number: str, deed_name: str, _menu: str, key: str) -> Screen:
    deed, seen = ActionKind(deed_name), call.own_turn(int(move_number))
    actions = _legal_ways(call, seen, deed, key)
    if len(actions) == 1 and call.personal.skip_confirm:
        return await _make(call, seen, actions[0])
    return _preview(call, seen, deed, actions)


@on_control("move")
async def confirm(call: Call, move_number: str, deed_name: str, key: str, target: str) -> Screen:
    seen = call.own_turn(int(move_number))
    action = choices.action_for(ActionKind(deed_name), key, int(target) if target else None)
    return await _make(call, seen, action)


@on_control("dismiss")
async def dismiss(call: Call) -> Screen:
    return call.receipt("cancelled")


def move_button(call: Call, label: str, deed: ActionKind, action: Action) -> Button:
    """Makes this very move, unless another has been made first."""
    target = choices.target_of(action)
    arguments = (
        call.table.move_number,
        deed,
        choices.key_of(action),
        "" if target is None else target,
    )
    return Button(label, control("move", call.table.id, *arguments), Style.GO)


def _legal_ways(call: Call, seen: View, deed: ActionKind, key: str) -> list[Action]:
    """The legal actions for one card, which differ only in their target."""
    ways = [a for a in candidates(seen) if kind_of(a) is deed and choices.key_of(a) == key]
    verdicts = {way: refusal(seen, way) for way in ways or [choices.action_for(deed, key)]}
    if legal := [way for way, refused in verdicts.items() if refused is None]:
        return legal
    reasons = [refused for refused in dict.fromkeys(verdicts.values()) if refused]
    if len(reasons) == 1:
        raise IllegalAction(reasons[0])
    raise RefusedInWords(*(refusals.refusal_text(call.words, seen, call.names, r) for r in reasons))


def _out_of_reach(call: Call, seen: View, legal: Sequence[Choice]) -> list[str]:
    """The market cards that the menu leaves out, so that a player can see what to save for."""
    offered = {choice.card for choice in legal}
    dear = [card for card in dict.fromkeys(seen.market) if card and card not in offered]
    lines = [cardtext.card_line(call.words, card) for card in dear]
    return [markup.small(line) for line in [call.words("too-dear"), *lines]] if lines else []


def _menus(
    call: Call, seen: View, deed: ActionKind, legal: Sequence[Choice], chosen: str | None = None
) -> list[Row]:
    options = [
        replace(choices.option(call.labels, seen, deed, choice), chosen=choice.key == chosen)
        for choice in legal
    ]
    return [
        Menu(
            call.labels("picker-more" if start else "picker-placeholder"),
            control("pick", call.table.id, call.table.move_number, deed, start),
            options[start : start + MOST_OPTIONS],
        )
        for start in range(0, len(options), MOST_OPTIONS)[:_MOST_MENUS]
    ]


def _preview(call: Call, seen: View, deed: ActionKind, actions: Sequence[Action]) -> Screen:
    """What the move would leave, with Confirm or a button for each target."""
    words, names = call.words, call.names
    events = [outcome(seen, action) for action in actions]
    first = events[0]
    heading = first if len(events) == 1 else replace(first, target=None)
    lines = [f"**{narration.move_name(words, seen, names, heading)}**"]
    if first.card:
        lines.append(cardtext.rules_text(words, seen.cards[first.card]))
    if len(events) == 1:
        lines.append(narration.aftermath(words, seen, first))
        buttons = [move_button(call, call.labels("button-confirm"), deed, actions[0])]
    else:
        lines.append(words("choose-target"))
        buttons = []
        for action, event in zip(actions, events, strict=True):
            assert event.target is not None
            name = names[event.target]
            left = narration.aftermath(words, seen, event)
            lines.append(f"- {words.player(name, event.target)}: {left}")
            buttons.append(move_button(call, call.labels.player(name, event.target), deed, action))
    cautions = dict.fromkeys(text for e in events for text in narration.warnings(words, seen, e))
    menus = _menus(call, seen, deed, choices.choices(seen, deed), choices.key_of(actions[0]))
    return call.say(lines, cautions, rows=[*menus, [*buttons, call.button("cancel", "dismiss")]])


async def _make(call: Call, seen: View, action: Action) -> Screen:
    table = await call.act(turns.move, action, call.table.move_number)
    assert table.game is not None
    after = view(table.game, seen.seat)
    told = narration.event_lines(call.words, after, call.names, after.history[len(seen.history)])
    goes_on = table.status is Status.PLAYING and after.turn.begun
    if goes_on and not call.at_the_table:
        buttons = deed_buttons(call.labels, table.id, open_kinds(after))
        return call.say(told, narration.left_to_do(call.words, after), rows=[buttons])
    return replace(call.say(told), receipt=True)
