"""The test cards, made to ask questions."""

from msgspec.structs import replace

from tests.support.positions import CARDS


def with_effects(**effects):
    """The test cards, with these cards' effects replaced."""
    changed = (replace(card, effects=effects.get(card.id, card.effects)) for card in CARDS.cards)
    return replace(CARDS, cards=tuple(changed))
