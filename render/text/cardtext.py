"""A card in words. They are made from its effects, so they cannot disagree with what it does."""

from msgspec.structs import asdict

from engine.cards import HARBOUR, Card
from engine.cards.effects import Effect, PayCard, PayGold
from render.text.words import Words


def effect_text(words: Words, effect: Effect, form: str = "full") -> str:
    """An effect's message may also have a "short" form, for where there is little room."""
    if effect.options:
        first, second = (effect_text(words, option, form) for option in effect.options)
        return words(f"effect-{effect.type}", form=form, first=first, second=second)
    values = asdict(effect)
    amount = values.get("amount", 0)
    for field, value in values.items():
        if isinstance(value, str):
            values[field] = words(f"{field}-{value}", form=form, amount=amount)
    return words(f"effect-{effect.type}", form=form, **values)


def ability_text(words: Words, card: Card) -> str:
    """What using the card does, price first: 'Spend 1 Viking, gain 2 gold.'"""
    return _sentence(_ability(words, card, "full")) if card.abilities else ""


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
        key = "card-hand-points" if card.hand_points > 0 else "card-hand-penalty"
        parts.append(words(key, points=abs(card.hand_points)))
    return " ".join(parts) or words("card-no-ability")


def short_parts(words: Words, card: Card) -> list[str]:
    """The card's ability, each lasting effect and its points in hand, each in a few words."""
    parts = [effect_text(words, effect, "short") for effect in card.lasting]
    if card.abilities:
        timing = "card-one-shot" if card.one_shot else "card-activate"
        parts.insert(0, words(timing, ability=_ability(words, card, "short")))
    if card.hand_points:
        key = "card-hand-points-short" if card.hand_points > 0 else "card-hand-penalty-short"
        parts.append(words(key, points=abs(card.hand_points)))
    return list(map(capitalised, parts)) or [words("card-no-ability-short")]


def type_line(words: Words, card: Card) -> str:
    """The card's clan and kind: 'Trade · Location'."""
    return words.parts(_family(words, card), words(f"kind-{card.kind}"))


def card_line(words: Words, card: Card) -> str:
    """The whole card in one line, for a reader who cannot see its picture."""
    if card.id == HARBOUR:  # nobody buys or scores it
        return words("card-line-harbour", card=words.card(card), rules=rules_text(words, card))
    return words(
        "card-line-one-shot" if card.one_shot else "card-line",
        card=words.card(card),
        type=_family(words, card) if card.one_shot else type_line(words, card),
        cost=card.cost,
        points=card.points,
        rules=rules_text(words, card),
    )


def _family(words: Words, card: Card) -> str:
    if card.id == HARBOUR:
        return words("card-for-everyone")
    if card.clan:
        return words(f"clan-{card.clan}")
    return words("card-basic" if card.basic else "card-advanced")


def _ability(words: Words, card: Card, form: str) -> str:
    # Costs come first. A choice comes last, so that nothing reads as part of its second option.
    effects = sorted(
        card.abilities, key=lambda e: (not isinstance(e, PayGold | PayCard), bool(e.options))
    )
    viking = "ability-viking-short" if form == "short" else "ability-viking"
    parts = [words(viking)] if card.needs_viking else []
    return words.listing(parts + [effect_text(words, effect, form) for effect in effects])


def counted(words: Words, text: str, count: int) -> str:
    """A card's name or line, with its number of copies if there are several."""
    return text if count <= 1 else words("text-copies", count=count, card=text)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def _sentence(text: str) -> str:
    return f"{capitalised(text)}."
