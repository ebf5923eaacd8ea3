"""The turn panel: the table as one seat sees it, a line or two, and a button for each move."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, partial
from itertools import chain

from msgspec import Struct

from bot.chat.screens import choices, markup
from bot.chat.screens.blocks import Art, Button, Layout, Row, Style, Text, compose
from bot.chat.screens.button_rows import packed
from bot.chat.screens.choices import Choice
from bot.chat.screens.controls import Control
from bot.chat.screens.panel_words import table_in_words
from bot.chat.screens.widgets import page_of, pager
from engine.game.moves import outcome, refusal
from engine.game.views import View
from engine.rules.actions import Action, ActionKind, Pass
from engine.rules.events import Event
from render.pictures import draw_panel
from render.text import move_labels, narration, textmode
from render.text.words import Words

_MOST_BUTTONS = 31  # which with their rows, the picture and the text make Discord's 40 components
_MOST_ON_A_PAGE = 10  # of the moves that a hand can have any number of
_STYLES = {ActionKind.BUY: Style.MAIN, ActionKind.DISCARD: Style.PLAIN}


class Panel(Struct, frozen=True, kw_only=True, dict=True):
    seen: View  # of the seat that it is for
    names: Sequence[str]
    language: str
    text_mode: bool
    since: int  # the place in the history from which the picture marks what changed
    control_for: Callable[[Sequence[Action]], Control]  # of one move, with each target it can have
    page_control: Callable[[int], Control]
    discards_control: Control | None = None  # lets one button stand for several discards
    first: Action | None = None  # the move whose button comes before the others
    news: Sequence[str] = ()  # what just happened
    aside: str = ""  # follows whose turn it is, as the clock does
    nearing: Sequence[str] = ()  # warnings that the end is near
    notes: Sequence[str] = ()  # what has to be read, and so comes right above the buttons
    answers: Sequence[Button] = ()  # to the notes
    buttons: Sequence[Button] = ()  # that are not moves

    def layout(self, page: int = 0) -> Layout:
        """The panel with the seat's legal moves. Those of a large hand come a page at a time."""
        buys, plays, uses, discards = (
            choices.distinct(choices.legal(self.seen, kind))
            for kind in (ActionKind.BUY, ActionKind.PLAY, ActionKind.ACTIVATE, ActionKind.DISCARD)
        )
        plays += choices.answers(self.seen)
        ending, others = self._end_turn(), list(self.buttons)
        # With no Viking a discard is the usual move, and so is not kept a tap away.
        unusual = self.seen.current.vikings and (buys or plays or uses)
        if self.discards_control and len(discards) > 1 and unusual:
            others.insert(0, Button(self._labels("button-discards"), self.discards_control))
            discards = []
        room = _MOST_BUTTONS - sum(map(len, (self.answers, buys, uses, ending, others)))
        held, turning = self._page([*plays, *discards], room, page, self.page_control)
        moves = sorted([*buys, *held, *uses], key=lambda move: self.first not in move.actions)
        previews = [self._preview(move) for move in moves]
        cautions = narration.cautions(self.seen, *chain(*previews))
        lines = [*map(markup.small, self._status(cautions)), *self.notes]
        buttons = [*self.answers, *map(self._button, moves, previews), *turning, *ending]
        return self._around(lines, packed(buttons, others), held)

    def question(self, lines: Iterable[str], answers: Sequence[Button]) -> Layout:
        """The panel with a question where its moves were. Cancel brings those back."""
        cancel = Button(self._labels("button-cancel"), self.page_control(0))
        return self._around([*self.notes, *lines], packed([*answers, cancel]))

    def discard_question(self, page: int, page_control: Callable[[int], Control]) -> Layout:
        discards = choices.legal(self.seen, ActionKind.DISCARD)
        held, turning = self._page(discards, _MOST_BUTTONS - 1, page, page_control)
        question = markup.for_messages(self.language)("panel-discard-which")
        return self.question(
            [question], [*(self._button(m, self._preview(m)) for m in held), *turning]
        )

    @cached_property
    def _labels(self) -> Words:
        return markup.for_labels(self.language)

    def _around(self, lines: list[str], rows: list[Row], held: Sequence[Choice] = ()) -> Layout:
        """The table above some lines and buttons: as a picture, or else in words."""
        words, labels, seen = markup.for_messages(self.language), self._labels, self.seen
        below = [Text(compose(words, lines)), *rows]

        def in_words() -> Layout:
            table = table_in_words(words, seen, self.names, [choice.card for choice in held])
            return Layout([Text(compose(words, table)), *below])

        if self.text_mode:
            return in_words()
        draw = partial(draw_panel, seen, self.names, labels, self.since)
        art = Art("panel", textmode.panel_alt(labels, seen, self.names), draw)
        return Layout([art, *below], plainer=in_words)

    def _page(
        self, moves: list[Choice], room: int, page: int, control: Callable[[int], Control]
    ) -> tuple[Sequence[Choice], list[Button]]:
        """The moves of one page, and the buttons that turn it, in no more than `room` buttons."""
        if len(moves) <= min(room, _MOST_ON_A_PAGE):
            return moves, []
        shown, page, last = page_of(moves, min(room - 2, _MOST_ON_A_PAGE), page)
        return shown, pager(self._labels, control, page, last)

    def _status(self, cautions: list[str]) -> list[str]:
        """What just happened, whose turn it is and what to beware of.

        Beside a picture, which has the details, that is one short paragraph.
        """
        seen, words = self.seen, markup.for_messages(self.language)
        in_turn = seen.seat == seen.to_move
        mover = words.player(self.names[seen.to_move], seen.to_move)
        turn = (
            f"**{words('panel-your-turn') if in_turn else words('panel-waiting', player=mover)}**"
        )
        marks = [words(f"preview-{caution}") for caution in cautions]
        going_on = in_turn and seen.turn.begun
        if self.text_mode:
            left = [narration.left_to_do(words, seen)] if going_on else []
            return [*self.news, words.parts(turn, self.aside), *left, *self.nearing, *marks]
        if self.nearing and "ending" not in cautions:
            marks.append(words("this-is-last-round" if seen.ending else "panel-end-is-near"))
        if in_turn and not (going_on or seen.current.vikings or seen.hand):
            marks.append(words("panel-no-viking"))  # which a card in the hand would say
        left, below = [], [] if in_turn else self._plans(words)
        if going_on and seen.turn.asking:
            below = [narration.left_to_do(words, seen)]
        elif going_on:
            left = [words("panel-left", left=narration.extras(words, seen))]
        return [" ".join([*self.news, words.parts(turn, *left, self.aside, *marks)]), *below]

    def _plans(self, words: Words) -> list[str]:
        """What activations would bring next turn, which the picture does not work out."""
        seen, uses = choices.as_if_to_move(self.seen), []
        for use in choices.legal(seen, ActionKind.ACTIVATE):
            events = [outcome(seen, way) for way in use.actions]
            uses.append(
                f"{words.card(use.card)} {move_labels.brings(words, seen, events, symbols=True)}"
            )
        return [words("panel-plans", moves=words.parts(*uses))] if uses else []

    def _preview(self, move: Choice) -> list[Event]:
        return [outcome(self.seen, way) for way in move.actions]

    def _button(self, move: Choice, preview: list[Event]) -> Button:
        label = move_labels.label(
            self._labels, self.seen, self.names, preview, symbols=not self.text_mode
        )
        return Button(label, self.control_for(move.actions), _STYLES.get(move.kind, Style.GO))

    def _end_turn(self) -> list[Button]:
        if not self.seen.turn.begun or refusal(self.seen, Pass()):
            return []
        return [Button(self._labels("button-end-turn"), self.control_for([Pass()]), Style.MAIN)]
