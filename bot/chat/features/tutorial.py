"""`/nar tutorial`: a guided game on the real panel. All that is stored is the step reached."""

from functools import cache

from msgspec.structs import replace

from bot.chat.features import new_table
from bot.chat.interactions.commands import nar
from bot.chat.interactions.context import Context
from bot.chat.interactions.routing import handles
from bot.chat.screens import choices, markup
from bot.chat.screens.blocks import Layout, Reply, Style, Text, compose
from bot.chat.screens.controls import Control, Number, Word
from bot.chat.screens.names import told_apart
from bot.chat.screens.panel import Panel
from bot.chat.screens.panel_news import news_at_length
from bot.chat.screens.table_controls import OpenTutorial
from bot.chat.screens.widgets import board_art
from bot.tables.lobby import Venue
from engine.cards.sets import DEFAULT_SET, builtin_cards
from engine.game.state import Game
from engine.game.tutorial import LEARNER, Lesson, course
from engine.game.views import view
from engine.players import Level
from engine.rules.actions import Action, kind_of
from render.text.results import result_lines


class TryMove(Control, verb="tutor"):
    step: Number
    action: Action
    language: Word = ""


class LeaveTutorial(Control, verb="tutorial-leave"):
    language: Word = ""


class PlayEasyGame(Control, verb="easy-game"):
    language: Word = ""


@cache
def _course() -> tuple[list[Lesson], Game]:
    return course(builtin_cards(DEFAULT_SET))


@nar.command("tutorial")
async def tutorial(context: Context) -> Reply:
    return _lesson(context, min(context.personal.tutorial_step, len(_course()[0]) - 1))


@handles(OpenTutorial)
async def open_tutorial(context: Context, control: OpenTutorial) -> Reply:
    context.go_on_in(control.language)
    return await tutorial(context)


@handles(TryMove)
async def try_move(context: Context, control: TryMove) -> Reply:
    context.go_on_in(control.language)
    lessons, step, tried = _course()[0], control.step, control.action
    if step != context.personal.tutorial_step or step >= len(lessons):
        return await tutorial(context)
    lesson = lessons[step]
    if kind_of(tried) is not kind_of(lesson.action):
        return _lesson(context, step, context.words(f"tutorial-instead-{kind_of(tried)}"))
    if choices.key_of(tried) != choices.key_of(lesson.action):
        card = context.words.card(lesson.card)
        return _lesson(context, step, context.words("tutorial-other-card", card=card))
    following = (step + 1) % len(lessons)
    await context.app.store.preferences.set_personal(context.person.id, "tutorial_step", following)
    return _lesson(context, following) if following else _farewell(context)


@handles(LeaveTutorial)
async def leave(context: Context, control: LeaveTutorial) -> Reply:
    context.go_on_in(control.language)
    return Layout([Text(compose(context.words, context.words("tutorial-left")))])


@handles(PlayEasyGame)
async def easy_game(context: Context, control: PlayEasyGame) -> Reply:
    """In this channel if it is free; else in a thread or, where there can be none, privately."""
    context.go_on_in(control.language)
    app, offer = context.app, context.interaction.message
    options = await new_table.default_options(context, context.language)
    options = replace(options, computers=[Level.EASY], start=True)
    place = new_table.place_here(context, options.language, thread=False)
    if await app.store.tables.in_channel(context.channel):
        place = new_table.place_here(context, options.language, thread=app.limits.threads)
        place = place if place.thread_name else Venue(context.guild)
    key = f"easy-game/{offer.id if offer else context.interaction.id}"
    return await new_table.open_table(context, key, [context.person], place, options)


def _lesson(context: Context, step: int, correction: str | None = None) -> Layout:
    lessons, words = _course()[0], context.words
    lesson, language, text_mode = lessons[step], context.language, context.personal.text_mode
    seen = view(lesson.game, LEARNER)
    teaching = words(
        f"tutorial-{lesson.topic}",
        card=words.card(lesson.card),
        one_clan=seen.cards.sets.one_clan,
        each_clan=seen.cards.sets.each_clan,
    )
    wanted = words(f"button-move-{kind_of(lesson.action)}", card=words.card(lesson.card))
    names, since = _names(context), max(0, len(seen.history) - len(seen.players))
    panel = Panel(
        seen=seen,
        names=names,
        language=language,
        text_mode=text_mode,
        since=since,
        control_for=lambda ways: TryMove(step, ways[0], language),
        page_control=lambda _: OpenTutorial(language),
        first=lesson.action,
        news=news_at_length(words, seen, names, since) if text_mode else [],
        aside=words("tutorial-heading", step=step + 1, last=len(lessons)),
        notes=[
            f"💡 {correction}" if correction else teaching,
            *(
                []
                if text_mode or correction
                else [markup.small(words(f"tutorial-symbols-{lesson.topic}"))]
            ),
            words("tutorial-tap", button=wanted),
        ],
        buttons=[context.button("tutorial-later", LeaveTutorial(language))],
    )
    return panel.layout()


def _farewell(context: Context) -> Layout:
    seen, words = view(_course()[1]), context.words
    lines = [*result_lines(words, seen, _names(context)), words("tutorial-done")]
    offer = context.button("easy-game", PlayEasyGame(context.language), Style.GO)
    art = [] if context.personal.text_mode else [board_art(context.labels, seen, _names(context))]
    return Layout([*art, Text(compose(words, lines)), [offer]])


def _names(context: Context) -> list[str]:
    return told_apart(context.labels, [context.person.name, context.labels("computer-1")])
