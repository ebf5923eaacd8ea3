"""`/nar tutorial`: a private guided game. All that is stored of it is the step reached."""

from functools import cache

from bot.chat import choices, markup
from bot.chat.call import Call
from bot.chat.controls import on_control
from bot.chat.handlers import seating
from bot.chat.handlers.looking import board_screen
from bot.chat.parts import MAIN_DEEDS
from bot.chat.screens import Button, Menu, Row, Screen, Style, control
from engine.cardfile import builtin_cards
from engine.outcomes import outcome
from engine.players import Level
from engine.state import ActionKind, Game
from engine.tutorial import LEARNER, Lesson, course
from engine.views import View, view
from render.text import cardtext, narration, refusals


@cache
def _course() -> tuple[list[Lesson], Game]:
    return course(builtin_cards())


@on_control("tutorial")
async def tutorial(call: Call) -> Screen:
    lessons, _ = _course()
    return _lesson(call, min(call.personal.tutorial_step, len(lessons) - 1))


@on_control("tutor")
async def tutor(call: Call, step_text: str, deed_name: str, key: str = "") -> Screen:
    """A button names the kind of move; then the menu that it opens names the card."""
    lessons, _ = _course()
    step, deed = int(step_text), ActionKind(deed_name)
    if step != call.personal.tutorial_step or step >= len(lessons):
        return await tutorial(call)
    lesson = lessons[step]
    seen = view(lesson.game, LEARNER)
    legal = choices.choices(seen, deed)
    if not legal:
        reason = refusals.why_none(call.words, seen, _names(call), deed)[0]
        return _lesson(call, step, [f"{reason} {call.words('tutorial-steer')}"])
    if deed is not outcome(seen, lesson.action).deed:
        return _lesson(call, step, [call.words(f"tutorial-instead-{deed}")])
    if not key:
        return _lesson(call, step, menu=_menu(call, step, seen, deed))
    if key != choices.key_of(lesson.action):
        wrong = call.words("tutorial-other-card", card=call.words.card(lesson.card))
        return _lesson(call, step, [wrong], _menu(call, step, seen, deed))
    following = (step + 1) % len(lessons)
    await call.app.store.preferences.set_personal(call.person.id, "tutorial_step", following)
    return _lesson(call, following) if following else _farewell(call)


@on_control("tutorial-leave")
async def leave(call: Call) -> Screen:
    return call.say(call.words("tutorial-left"))


@on_control("easy-game")
async def easy_game(call: Call) -> Screen:
    taken = await call.app.store.tables.in_channel(call.channel) is not None
    wishes = seating.NewTableOptions(
        solo=True, level=Level.EASY, language=call.personal.language, thread=taken
    )
    return await seating.new(call, wishes)


def _lesson(
    call: Call, step: int, correction: list[str] | None = None, menu: Menu | None = None
) -> Screen:
    lessons, _ = _course()
    lesson, words = lessons[step], call.words
    seen = view(lesson.game, LEARNER)
    teaching = words(
        f"tutorial-{lesson.topic}",
        card=words.card(lesson.card),
        cost=lesson.card.cost,
        ability=cardtext.ability_text(words, lesson.card),
        one_clan=seen.cards.sets.one_clan,
        each_clan=seen.cards.sets.each_clan,
    )
    hand = [markup.small(cardtext.card_line(words, card)) for card in seen.hand]
    lines = [
        *map(markup.small, _last_round(call, seen)),
        words("tutorial-heading", step=step + 1, last=len(lessons)),
        teaching,
        *([markup.small(words("tutorial-hand")), *hand] if hand else []),
        *(f"💡 {line}" for line in correction or ()),
    ]
    deeds = [
        Button(call.labels(f"button-{deed}"), control("tutor", "", step, deed), Style.MAIN)
        for deed in MAIN_DEEDS
    ]
    later = [Button(call.labels("button-later"), control("tutorial-leave"))]
    rows: list[Row] = [menu or deeds, later]
    return board_screen(
        call, view(lesson.game), _names(call), lines, rows, since=max(0, len(seen.history) - 2)
    )


def _farewell(call: Call) -> Screen:
    seen = view(_course()[1])
    lines = [*narration.result_lines(call.words, seen, _names(call)), call.words("tutorial-done")]
    offer = Button(call.labels("button-easy-game"), control("easy-game"), Style.GO)
    return board_screen(call, seen, _names(call), lines, [[offer]])


def _menu(call: Call, step: int, seen: View, deed: ActionKind) -> Menu:
    options = [choices.option(call.labels, seen, deed, c) for c in choices.choices(seen, deed)]
    return Menu(call.labels("picker-placeholder"), control("tutor", "", step, deed), options)


def _last_round(call: Call, seen: View) -> list[str]:
    events = seen.history[-len(seen.players) :]
    return [
        line for e in events for line in narration.event_lines(call.words, seen, _names(call), e)
    ]


def _names(call: Call) -> list[str]:
    return [call.person.name, call.labels("computer-1")]
