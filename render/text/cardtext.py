"""A card in words. They are made from its effects, so they cannot disagree with what it does."""

from msgspec.structs import asdict

from engine.cards import Card
from engine.effects import Effect, PayGold
from render.text.words import Words


def effect_text(words: Words, effect: Effect) -> str:
    values = asdict(effect)
    if "per" in values:
        values["per"] = words(f"per-{values['per']}")
    return words(f"effect-{effect.type}", **values)


def ability_text(words: Words, card: Card) -> str:
    """What using the card does, price first: 'Spend 1 Viking, gain 2 gold.'"""
    effects = sorted(card.abilities, key=lambda effect: not isinstance(effect, PayGold))
    parts = [words("ability-viking")] if card.needs_viking else []
    parts += [effect_text(words, effect) for effect in effects]
    return _sentence(words.listing(parts)) if effects else ""


def lasting_text(words: Words, card: Card) -> str:
    return " ".join(_sentence(effect_text(words, effect)) for effect in card.lasting)


def rules_text(words: Words, card: Card) -> str:
    """Everything that the card does, and when."""
    parts = []
    if card.abilities:
        timing = "card-one-shot" if card.one_shot else "card-activate"
        parts.append(words(timing, ability=ability_text(words, card)))
    if card.lasting:
        parts.append(lasting_text(words, card))
    if card.hand_points:
        parts.append(words("card-hand-points", points=card.hand_points))
    return " ".join(parts) or words("card-no-ability")


def type_line(words: Words, card: Card) -> str:
    """The card's clan and kind: 'Trade · Location'."""
    return words.parts(_family(words, card), words(f"kind-{card.kind}"))


def card_line(words: Words, card: Card) -> str:
    """The whole card in one line, for a reader who cannot see its picture."""
    return words(
        "card-line-one-shot" if card.one_shot else "card-line",
        card=words.card(card),
        type=_family(words, card) if card.one_shot else type_line(words, card),
        cost=card.cost,
        points=card.points,
        rules=rules_text(words, card),
    )


def _family(words: Words, card: Card) -> str:
    if card.clan:
        return words(f"clan-{card.clan}")
    return words("card-basic" if card.basic else "card-advanced")


def _sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
