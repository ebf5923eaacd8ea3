"""Views drawn as pictures. The names below are the public API; every submodule is internal.

`names` are display names by seat, exactly as people wrote them.
"""

from collections.abc import Sequence
from functools import cache

from engine.cards import Card, CardSet
from engine.game.views import View
from render.pictures import banner, hand, key, standings
from render.pictures import result as final
from render.pictures.board import picture as board
from render.pictures.cards import full as faces
from render.pictures.charts import history as graphs
from render.pictures.drawing.icons import art_names
from render.pictures.drawing.sheet import Picture
from render.pictures.key import KeyPart
from render.pictures.standings import StandingRow
from render.pictures.type.names import can_draw
from render.records import Career
from render.text.words import Words

__all__ = [
    "KeyPart",
    "Picture",
    "StandingRow",
    "art_names",
    "can_draw",
    "draw_banner",
    "draw_board",
    "draw_card",
    "draw_career",
    "draw_final",
    "draw_hand",
    "draw_key",
    "draw_score_chart",
    "draw_standings",
]


def draw_board(view: View, names: Sequence[str], words: Words, since: int | None = None) -> Picture:
    """The table, pointing out what `view.history[since:]` changed; by default, the last event."""
    return board.board(view, names, _unescaped(words.language), since)


def draw_hand(view: View, name: str, words: Words, *, cards_only: bool = False) -> Picture:
    """A seat's hand. Only its cards, gold, Vikings, cards in front and score affect it.

    With `cards_only`, only its cards do.
    """
    return hand.hand(view, name, _unescaped(words.language), cards_only=cards_only)


def draw_final(
    view: View, names: Sequence[str], words: Words, forfeited: Sequence[int] = ()
) -> Picture:
    """The winner and every score of a game that is over. Seats that `forfeited` come last."""
    return final.final(view, names, _unescaped(words.language), forfeited)


def draw_standings(
    title: str, rows: Sequence[StandingRow], words: Words, *, final: bool = False
) -> Picture:
    """A tournament's leaders. When they are `final`, whoever has place 1 is shown as the winner."""
    return standings.standings(title, rows, _unescaped(words.language), final)


def draw_card(card: Card, words: Words) -> Picture:
    """One card, large."""
    return faces.large_card(card, _unescaped(words.language))


def draw_key(cards: CardSet, words: Words, part: KeyPart | None = None) -> Picture:
    """What the symbols mean. One `part` can be read on a phone; the whole has to be enlarged."""
    return key.key(cards, _unescaped(words.language), part)


def draw_banner(words: Words) -> Picture:
    """The game's title, wide and small."""
    return banner.banner(_unescaped(words.language))


def draw_score_chart(
    scores: Sequence[Sequence[int]], names: Sequence[str], words: Words
) -> Picture:
    """Each seat's score at the start and after each round."""
    return graphs.score_chart(scores, names, _unescaped(words.language))


def draw_career(career: Career, name: str, words: Words) -> Picture:
    """A person's figures, and their rating over time."""
    return graphs.career_picture(career, name, _unescaped(words.language))


@cache
def _unescaped(language: str) -> Words:
    """Pictures have no markup, so a caller's escaping would show in them."""
    return Words(language)
