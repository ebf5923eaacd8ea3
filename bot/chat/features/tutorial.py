"""`/nar tutorial`: a private guided game. All that is stored of it is the step reached."""

from functools import cache

from bot.chat.features import lobby
from bot.chat.features.inspect import board_screen
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import on_control
from bot.chat.screens import choices, markup
from bot.chat.screens.blocks import Button, Menu, Row, Screen, Style, control
from bot.chat.screens.widgets import MAIN_DEEDS
from engine.outcomes import outcome
from engine.players import Level
from engine.sets import builtin_cards
from engine.state import ActionKind, Game
from engine.tutorial import LEARNER, Lesson, course
from engine.views import View, view
from render.text import cardtext, narration, refusals


@cache
def _course() -> tuple[list[Lesson], Game]:
    return course(builtin_cards())


@on_control("tutorial")
async def tutorial(context: Context) -> Screen:
    lessons, _ = _course()
    return _lesson(context, min(context.personal.tutorial_step, len(lessons) - 1))


@on_control("tutor")
async def tutor(context: Context, step_text: str, deed_name: str, key: str = "") -> Screen:
    """A button names the kind of move; then the menu that it opens names the card."""
    lessons, _ = _course()
    step, deed = int(step_text), ActionKind(deed_name)
    if step != context.personal.tutorial_step or step >= len(lessons):
        return await tutorial(context)
    lesson = lessons[step]
    seen = view(lesson.game, LEARNER)
    legal = choices.choices(seen, deed)
    if not legal:
        reason = refusals.why_none(context.words, seen, _names(context), deed)[0]
        return _lesson(context, step, [f"{reason} {context.words('tutorial-steer')}"])
    if deed is not outcome(seen, lesson.action).deed:
        return _lesson(context, step, [context.words(f"tutorial-instead-{deed}")])
    if not key:
        return _lesson(context, step, menu=_menu(context, step, seen, deed))
    if key != choices.key_of(lesson.action):
        wrong = context.words("tutorial-other-card", card=context.words.card(lesson.card))
        return _lesson(context, step, [wrong], _menu(context, step, seen, deed))
    following = (step + 1) % len(lessons)
    await context.app.store.preferences.set_personal(context.person.id, "tutorial_step", following)
    return _lesson(context, following) if following else _farewell(context)


@on_control("tutorial-leave")
async def leave(context: Context) -> Screen:
    return context.say(context.words("tutorial-left"))


@on_control("easy-game")
async def easy_game(context: Context) -> Screen:
    taken = await context.app.store.tables.in_channel(context.channel) is not None
    options = lobby.NewTableOptions(
        solo=True, level=Level.EASY, language=context.personal.language, thread=taken
    )
    return await lobby.new(context, options)


def _lesson(
    context: Context, step: int, correction: list[str] | None = None, menu: Menu | None = None
) -> Screen:
    lessons, _ = _course()
    lesson, words = lessons[step], context.words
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
        *map(markup.small, _last_round(context, seen)),
        words("tutorial-heading", step=step + 1, last=len(lessons)),
        teaching,
        *([markup.small(words("tutorial-hand")), *hand] if hand else []),
        *(f"💡 {line}" for line in correction or ()),
    ]
    deeds = [
        Button(context.labels(f"button-{deed}"), control("tutor", "", step, deed), Style.MAIN)
        for deed in MAIN_DEEDS
    ]
    later = [Button(context.labels("button-later"), control("tutorial-leave"))]
    rows: list[Row] = [menu or deeds, later]
    return board_screen(
        context,
        view(lesson.game),
        _names(context),
        lines,
        rows,
        since=max(0, len(seen.history) - 2),
    )


def _farewell(context: Context) -> Screen:
    seen = view(_course()[1])
    lines = [
        *narration.result_lines(context.words, seen, _names(context)),
        context.words("tutorial-done"),
    ]
    offer = Button(context.labels("button-easy-game"), control("easy-game"), Style.GO)
    return board_screen(context, seen, _names(context), lines, [[offer]])


def _menu(context: Context, step: int, seen: View, deed: ActionKind) -> Menu:
    options = [choices.option(context.labels, seen, deed, c) for c in choices.choices(seen, deed)]
    return Menu(context.labels("picker-placeholder"), control("tutor", "", step, deed), options)


def _last_round(context: Context, seen: View) -> list[str]:
    events = seen.history[-len(seen.players) :]
    return [
        line
        for e in events
        for line in narration.event_lines(context.words, seen, _names(context), e)
    ]


def _names(context: Context) -> list[str]:
    return [context.person.name, context.labels("computer-1")]
