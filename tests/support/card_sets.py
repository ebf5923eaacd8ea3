"""Legal card sets, made at random from every effect that a card file can have."""

import random

import msgspec
from msgspec.structs import asdict, replace

from engine.cardfile.soundness import card_problems, set_problems
from engine.cards import HARBOUR, Card, CardSet, Clan, Kind, SetBonuses, TableSize
from engine.cards.effects import PlainAbility
from render.text.cardguide import effect_examples, effect_keywords


def random_set(seed):
    """From a few cards to hundreds, and from stingy to cards that give nine of everything."""
    chance = random.Random(seed)
    while True:
        size, lavish = chance.choice([8, 8, 30, 200]), chance.random() < 0.5
        cards = [_card(chance, f"card_{number}", lavish) for number in range(size)]
        cards[0] = replace(cards[0], basic=True, clan=None, copies=12)
        made = CardSet(
            starter="card_0",
            round_limit=chance.randint(2, 20),
            sets=SetBonuses(chance.randint(0, 20), chance.randint(0, 20)),
            players={n: TableSize((chance.randint(0, 9),) * n) for n in (2, 3, 4)},
            harbour=chance.choice([None, _card(chance, HARBOUR, lavish)]),
            cards=tuple(cards),
        )
        if not set_problems(made):
            return made


def _card(chance, card_id, lavish):
    while True:
        card = Card(
            id=card_id,
            name={"en": chance.choice(["", "W" * 22]) + card_id},
            cost=chance.choice([0, 0, 1] if lavish else [0, 1, 3, 9, 99]),
            points=chance.choice([0, 0, 2, 99, -3, -99]),
            hand_points=chance.choice([0, 0, 3, -3]),
            kind=chance.choice(list(Kind)),
            clan=chance.choice([None, *Clan]),
            needs_viking=chance.random() < 0.2,
            effects=tuple(_effect(chance, lavish) for _ in range(chance.randint(0, 3))),
            copies=chance.randint(1, 4),
        )
        if not any(card_problems(card)):
            return card


_EXAMPLES, _KEYWORDS = effect_examples(), effect_keywords()
_PLAIN = [effect for effect in _EXAMPLES if isinstance(effect, PlainAbility)]
_PROLONGING = [
    effect
    for effect in _EXAMPLES
    if effect.question or (gains := effect.gains(())).actions or gains.cards or gains.vikings
]


def _effect(chance, lavish):
    example = chance.choice(_PROLONGING if lavish and chance.random() < 0.8 else _EXAMPLES)
    if example.options:
        options = tuple(_varied(chance, option, lavish) for option in chance.sample(_PLAIN, 2))
        return replace(example, options=options)
    return _varied(chance, example, lavish)


def _varied(chance, example, lavish):
    if "amount" in asdict(example):
        example = replace(example, amount=9 if lavish else chance.randint(1, 9))
    return _reworded(chance, example)


def _reworded(chance, effect):
    """With other keywords, where its type takes them."""
    fields = msgspec.to_builtins(effect)
    fields |= {name: chance.choice(_KEYWORDS[name]) for name in fields if name in _KEYWORDS}
    return msgspec.convert(fields, type(effect))
