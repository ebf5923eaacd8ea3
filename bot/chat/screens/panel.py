"""The turn panel: all that a choice needs on one screen, with a button for each move."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from bot.chat.screens import choices, markup
from bot.chat.screens.blocks import (
    MOST_COMPONENTS,
    Art,
    Block,
    Button,
    Layout,
    Row,
    Style,
    Text,
    compose,
    in_rows,
)
from bot.chat.screens.choices import Choice
from bot.chat.screens.controls import Control
from engine.cards import Card
from engine.game.state import ActionKind, Turn
from engine.game.views import View
from render.text import narration
from render.text.previews import Previews

_STYLES = {
    ActionKind.BUY: Style.MAIN,
    ActionKind.PLAY: Style.GO,
    ActionKind.ACTIVATE: Style.GO,
    ActionKind.DISCARD: Style.PLAIN,
}
_SECTIONS = {ActionKind.PLAY: 0, ActionKind.DISCARD: 0, ActionKind.BUY: 1, ActionKind.ACTIVATE: 2}


class Panel(Struct, frozen=True, kw_only=True, dict=True):
    seen: View  # of the seat that it is for
    names: Sequence[str]
    language: str
    text_mode: bool
    control_for: Callable[[ActionKind, Choice], Control]
    end_turn: Control
    page_control: Callable[[int], Control]
    above: Sequence[str] = ()  # before the seat's gold and score
    below: Sequence[str] = ()  # after them
    # A phone shows a tall message from its end, so what has to be seen goes there.
    footer: Sequence[str] = ()
    focus: ActionKind | None = None  # its section comes last, under the picture and the footer
    art: Art | None = None
    buttons: Sequence[Button] = ()  # that are not moves

    def layout(self, page: int = 0) -> Layout:
        """A hand that does not fit is shown a page at a time, playable cards first."""
        hand = self._offers[ActionKind.PLAY]
        if self._fits(hand, []):
            return self._with(hand, [])
        hand = sorted(hand, key=lambda choice: not choice.actions)
        turning = [self._page_button(0, 1)] * 2
        size = next(n for n in range(len(hand) - 1, 0, -1) if self._fits(hand[:n], turning))
        pages = -(-len(hand) // size)
        page %= pages
        others = dict.fromkeys([(page - 1) % pages, (page + 1) % pages])
        turning = [self._page_button(other, pages) for other in others]
        return self._with(hand[page * size : (page + 1) * size], turning)

    @property
    def _in_turn(self) -> bool:
        return self.seen.seat == self.seen.to_move

    @cached_property
    def _planning(self) -> View:
        """Out of turn, the moves are those that the seat would have if it were to move now."""
        assert self.seen.seat is not None
        return (
            self.seen if self._in_turn else replace(self.seen, to_move=self.seen.seat, turn=Turn())
        )

    @cached_property
    def _offers(self) -> dict[ActionKind, list[Choice]]:
        return {kind: _one_of_each(choices.offered(self._planning, kind)) for kind in _STYLES}

    def _fits(self, hand: list[Choice], turning: list[Button]) -> bool:
        """Found from the buttons alone, since the text is slow to write."""
        sections = self._rows(hand, turning)
        blocks: list[Block] = [Text("")] * (1 + len(sections) + bool(self.art) + bool(self.footer))
        blocks += [*(row for rows in sections for row in rows), *self._last_rows(turning)]
        return Layout(blocks).components <= MOST_COMPONENTS

    def _with(self, hand: list[Choice], turning: list[Button]) -> Layout:
        seen, words = self._planning, markup.for_messages(self.language)
        previews = Previews(words, seen, self.names, symbols=not self.text_mode)

        def lines(kind: ActionKind, offers: list[Choice]) -> list[str]:
            return [previews.line(kind, c.card, c.actions, c.refusal) for c in offers]

        sections = [
            [
                words("panel-hand" if hand else "panel-hand-empty"),
                *lines(ActionKind.PLAY, hand),
                *previews.discard_lines({c.card: c.refusal for c in self._discards(hand)}),
            ],
            [words("panel-market"), *lines(ActionKind.BUY, self._offers[ActionKind.BUY])],
            [
                words("panel-front", count=len(seen.current.front)),
                *lines(ActionKind.ACTIVATE, self._offers[ActionKind.ACTIVATE]),
                *previews.passive_lines(),
            ],
        ]
        written: list[list[Block]] = [
            [Text(compose(words, heading, map(markup.small, cards))), *rows]
            for (heading, *cards), rows in zip(sections, self._rows(hand, turning), strict=True)
        ]
        focused = written.pop(_SECTIONS[self.focus]) if self.focus else []
        art = [self.art] if self.art else []
        blocks: list[Block] = [
            Text(compose(words, self.above, self._status(previews), self.below)),
            *([] if focused else art),
            *(block for section in written for block in section),
            *(art if focused else []),
            *([Text(compose(words, self.footer))] if self.footer else []),
            *focused,
            *self._last_rows(turning),
        ]
        return Layout(blocks, highlighted=self._in_turn)

    def _rows(self, hand: list[Choice], turning: list[Button]) -> list[list[Row]]:
        """The buttons that follow the hand, the market and the cards in front."""
        playing = self._moves(ActionKind.PLAY, hand)
        discarding = self._moves(ActionKind.DISCARD, self._discards(hand))
        buying, using = (
            self._moves(kind, self._offers[kind]) for kind in (ActionKind.BUY, ActionKind.ACTIVATE)
        )
        return [
            in_rows(playing + discarding) if turning else in_rows(playing) + in_rows(discarding),
            in_rows(buying),
            in_rows(using),
        ]

    def _last_rows(self, turning: list[Button]) -> list[Row]:
        return in_rows([*turning, *self._end_turn(), *self.buttons])

    def _discards(self, hand: list[Choice]) -> list[Choice]:
        shown = {choice.card for choice in hand}
        return [choice for choice in self._offers[ActionKind.DISCARD] if choice.card in shown]

    def _status(self, previews: Previews) -> list[str]:
        seen, words = self.seen, previews.words
        mover = words.player(self.names[seen.to_move], seen.to_move)
        turn = words("panel-your-turn") if self._in_turn else words("panel-waiting", player=mover)
        purse = words.parts(*previews.purse())
        lines = [
            words.parts(
                f"**{turn}**", purse if self._in_turn else words("panel-yours", purse=purse)
            )
        ]
        if self._in_turn and seen.turn.begun:
            lines.append(narration.left_to_do(words, seen))
        return lines + narration.nearing_end(words, seen)

    def _moves(self, kind: ActionKind, offers: Iterable[Choice]) -> list[Button]:
        labels = markup.for_labels(self.language)
        return [
            Button(
                labels(f"button-move-{kind}", card=labels.card(choice.card)),
                self.control_for(kind, choice),
                _STYLES[kind],
                disabled=not (self._in_turn and choice.actions),
            )
            for choice in offers
        ]

    def _end_turn(self) -> list[Button]:
        if not (self._in_turn and self.seen.turn.begun):
            return []
        return [
            Button(markup.for_labels(self.language)("button-end-turn"), self.end_turn, Style.MAIN)
        ]

    def _page_button(self, page: int, pages: int) -> Button:
        label = markup.for_labels(self.language)("button-hand-page", page=page + 1, pages=pages)
        return Button(label, self.page_control(page))


def _one_of_each(offers: Iterable[Choice]) -> list[Choice]:
    first: dict[Card, Choice] = {}
    for choice in offers:
        first.setdefault(choice.card, choice)
    return list(first.values())
