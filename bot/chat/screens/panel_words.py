"""What the panel's picture shows, in words: for text mode, and where pictures are refused."""

from collections.abc import Sequence

from bot.chat.screens import choices, markup
from bot.chat.screens.choices import Choice
from engine.cards import Card
from engine.game.views import View
from engine.rules.actions import ActionKind
from render.text import textmode
from render.text.cardtext import card_line
from render.text.previews import Previews
from render.text.words import Words

_MOST_OF_A_HAND = 12  # different cards


def table_in_words(
    words: Words, seen: View, names: Sequence[str], with_buttons: Sequence[Card]
) -> list[str]:
    """The players, then each card in the seat's reach with what its move would change.

    Of a large hand, the cards `with_buttons` are the ones that are sure to be told.
    """
    assert seen.seat is not None
    planning = choices.as_if_to_move(seen)
    previews, own = Previews(words, planning, names, symbols=False), planning.current

    def lines(offers: list[Choice], among: Sequence[Card | None]) -> list[str]:
        return [
            previews.line(c.kind, c.card, c.actions, c.refusal, among.count(c.card))
            for c in choices.distinct(offers)
        ]

    held = list(dict.fromkeys([*filter(seen.hand.__contains__, with_buttons), *seen.hand]))
    told, untold = held[:_MOST_OF_A_HAND], held[_MOST_OF_A_HAND:]
    plays, discards = (
        choices.offered(planning, kind, told) for kind in (ActionKind.PLAY, ActionKind.DISCARD)
    )
    hand = [
        *lines(plays, seen.hand),
        *([words("panel-more-cards", count=len(untold))] if untold else []),
        *previews.discard_lines({choice.card: choice.refusal for choice in discards}),
    ]
    front = [
        *lines(choices.offered(planning, ActionKind.ACTIVATE), own.front),
        *previews.passive_lines(),
        *textmode.sets_lines(words, own.front),
    ]
    # A question can offer cards that are none of those above.
    piled = [card for card in with_buttons if planning.turn.asking and card in seen.discards]
    sections = {
        textmode.situation(words, seen, names): textmode.player_lines(words, seen, names),
        words("panel-market"): lines(choices.offered(planning, ActionKind.BUY), seen.market),
        words("panel-hand" if held else "panel-hand-empty"): hand,
        words("panel-front", count=len(own.front)): front,
    }
    if piled:
        sections[words("panel-discard-pile")] = [card_line(words, c) for c in dict.fromkeys(piled)]
    return [line for title, part in sections.items() for line in (title, *map(markup.small, part))]
