"""What makes a well-formed card set unplayable.

No set can make a turn endless, so that needs no check: each move uses up a card from a hand, the
market or the deck, or a card's one activation, and no effect gives any of those back.
"""

from collections import Counter
from collections.abc import Iterator

from engine.cardfile.keywords import suggestion
from engine.cards import HARBOUR, Card, CardSet
from engine.cards.effects import MIXED_FRONT, Moment
from engine.game.state import MARKET_SLOTS, MAX_PLAYERS, MIN_PLAYERS, OPENING_HAND
from engine.text.spelling import fold

MOST_COPIES = 2000
_TABLE_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)


def card_problems(card: Card) -> Iterator[str]:
    if not all(map(fold, card.name.values())):
        yield "name: needs at least one letter or digit, so that it can be typed"
    if card.basic and card.clan:
        yield "clan: a basic card has no clan; remove `clan` or `basic`"
    if card.needs_viking and (card.one_shot or not card.abilities):
        yield "needs_viking: only a card that stays in front and has an ability is activated"
    if card.one_shot and card.points:
        yield "points: a one-shot never stays in front to score; did you mean `hand_points`?"
    if card.one_shot or card.id == HARBOUR:
        for effect in card.lasting:
            yield f"effects: {effect.type} works only on a card that stays in front of a player"


def set_problems(cards: CardSet, *, complete: bool = True) -> list[str]:
    """Whether an opening can be dealt is judged only if every card could be read."""
    problems = [*_duplicates(cards), *_table_sizes(cards)]
    if cards.harbour and cards.harbour.id != HARBOUR:
        problems.append(f'harbour, id: should be "{HARBOUR}"')
    return [*problems, *_dealing(cards)] if complete else problems


def playability_problems(cards: CardSet) -> list[str]:
    """Why a sound set makes no game. It can still be dealt, so stored games of it stay open."""
    stuck = [players for players in _TABLE_SIZES if _stays_poor(cards, players)]
    if not stuck:
        return []
    tables = (
        "" if len(stuck) == len(_TABLE_SIZES) else f" with {' or '.join(map(str, stuck))} players"
    )
    return [
        f"gold: nobody can ever get any{tables}, because nothing that gives gold can be paid for "
        "with the starting gold, so cards that cost more are never played; add `starting_gold`, "
        "a `harbour` that gives gold, or a card of cost 0 that does"
    ]


def _stays_poor(cards: CardSet, players: int) -> bool:
    """Whether some card is beyond the starting gold, with no way to earn more."""
    purse = max(cards.table_size(players).starting_gold, default=0)
    printed = [card for card in cards.cards if card.copies]
    if all(card.cost <= purse for card in printed):
        return False
    # A card that is neither dealt nor drawn is paid for twice.
    draws = any(e.gains(MIXED_FRONT).cards for c in cards.by_id.values() for e in c.effects)
    within_reach = [
        (card, purse - card.cost * (1 if card.basic or card.id == cards.starter or draws else 2))
        for card in printed
    ]
    if cards.harbour:
        within_reach.append((cards.harbour, purse))
    return not any(left >= 0 and _earns(card, left) for card, left in within_reach)


def _earns(card: Card, gold: int) -> bool:
    yields = (card.gains(MIXED_FRONT, moment) for moment in Moment)
    return any(gains.fee <= gold and gains.gold > gains.fee for gains in yields)


def _duplicates(cards: CardSet) -> Iterator[str]:
    for card_id, count in Counter(card.id for card in cards.cards).items():
        if count > 1 or card_id == HARBOUR:
            yield f'card "{card_id}", id: is already taken; give each card an id of its own'
    owners: dict[str, str] = {}
    for card in cards.by_id.values():
        for name in card.name.values():
            if (owner := owners.setdefault(fold(name), card.id)) != card.id:
                yield f'card "{card.id}", name: "{name}" is also the name of "{owner}"'


def _table_sizes(cards: CardSet) -> Iterator[str]:
    for players, size in cards.players.items():
        if players not in _TABLE_SIZES:
            yield f"players, {players}: Nar is for {MIN_PLAYERS} to {MAX_PLAYERS} players"
        elif size.starting_gold and len(size.starting_gold) != players:
            yield f"players, {players}, starting_gold: should have {players} numbers, one a seat"


def _dealing(cards: CardSet) -> Iterator[str]:
    total = sum(card.copies for card in cards.cards)
    if total > MOST_COPIES:
        yield f"cards: there are {total} copies in all; the limit is {MOST_COPIES}"
    ids = [card.id for card in cards.cards]
    if cards.starter not in ids:
        yield f'starter: no card has the id "{cards.starter}"; {suggestion(cards.starter, ids)}'
        return
    starter = cards[cards.starter]
    if starter.copies < MAX_PLAYERS:
        yield f'card "{starter.id}", copies: the starter needs {MAX_PLAYERS}, one for each player'
    basics = sum(cards.copies_dealt(card, MAX_PLAYERS) for card in cards.cards if card.basic)
    needed = MAX_PLAYERS * (OPENING_HAND if starter.basic else OPENING_HAND - 1)
    if basics < needed:
        yield f"cards: opening hands need {needed} copies of basic cards, and there are {basics}"
    for players in _TABLE_SIZES:
        dealt = sum(cards.copies_dealt(card, players) for card in cards.cards)
        left = dealt - players * OPENING_HAND - MARKET_SLOTS
        deck = cards.table_size(players).deck or 1
        if left < deck:
            yield (
                f"players, {players}, deck: after the hands and the market {max(left, 0)} cards "
                f"are left, and the deck needs {deck}; add copies or make the deck smaller"
            )
