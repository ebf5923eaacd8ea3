"""What a command's `choice` means: one of the answers to the question that a card asks."""

from collections.abc import Callable

from bot.chat.interactions import options
from bot.chat.interactions.context import Context
from bot.chat.interactions.refusals import RefusedInWords
from bot.chat.screens import choices
from bot.chat.screens.blocks import MOST_OPTIONS, digest
from engine.game.moves import legal_actions, outcome
from engine.game.views import View
from engine.rules.actions import Choose
from engine.text.spelling import fold
from render.text import matching, move_labels


def suggestions(context: Context, asked: View, text: str) -> dict[str, str]:
    """The answers that have the text in their labels, for autocomplete."""
    return {
        options.value_for(context.table, _key(asked, answer)): label
        for answer, label in _labels(context, asked).items()
        if fold(text) in fold(label)
    }


def read_choice(context: Context, asked: View, text: str, target: int | None) -> Choose:
    """The answer that the text means: by its number, its card's name, or a part of its label.

    Raises `Refused`, with the answers, unless it means just one that is aimed at any `target`.
    """
    labels, key = _labels(context, asked), options.key_in(context.table, text)
    numbers = {answer: str(number) for number, answer in enumerate(labels, start=1)}
    named = {card.id for card in options.named_cards(context, text, asked.cards.by_id.values())}
    tests: list[Callable[[Choose], bool]] = [
        lambda answer: key == _key(asked, answer),
        lambda answer: fold(text) in (numbers[answer], fold(labels[answer])),
        lambda answer: answer.card in named,
        lambda answer: not fold(text).isdecimal() and matching.is_part(text, labels[answer]),
    ]
    aimed = [answer for answer in labels if target in (None, choices.target_of(answer))]
    found = matching.best_matches(tests, aimed)
    if len(found) == 1:
        return found[0]
    words = context.words
    listed = [f"- {words.foreign(label)}" for label in labels.values()]
    raise RefusedInWords(
        words("unknown-choice", text=options.echo(context, text)), *listed[:MOST_OPTIONS]
    )


def _labels(context: Context, asked: View) -> dict[Choose, str]:
    labels, names = context.labels, context.names
    answers = (action for action in legal_actions(asked) if isinstance(action, Choose))
    return {
        answer: labels(
            "numbered-choice",
            number=number,
            choice=move_labels.answer(labels, asked, names, outcome(asked, answer), symbols=False),
        )
        for number, answer in enumerate(answers, start=1)
    }


def _key(asked: View, answer: Choose) -> str:
    """It holds the card that asks, so that a suggestion made for another card means nothing."""
    return digest(asked.turn.asking, answer)
