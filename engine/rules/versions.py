"""Versions of the rules. A game keeps the one that it was dealt under."""

from engine.cards import CardSet

RULES_VERSION = 3
TURN_LIMIT_SINCE = 3
BARE_REST_SINCE = 3  # a rest gives a Viking only to a player who has none


class UnknownRules(ValueError):
    """A rules version that this Nar cannot play under."""


def check_rules(rules: int, cards: CardSet) -> None:
    if rules > RULES_VERSION:
        raise UnknownRules(f"rules version {rules} is from a newer version of Nar; upgrade Nar")
    if rules < 1:
        raise UnknownRules(f"rules version {rules} is not one that Nar has had")
    if rules < cards.oldest_rules:
        raise UnknownRules(f"these cards need rules version {cards.oldest_rules}, not {rules}")
