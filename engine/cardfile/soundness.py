"""What makes a well-formed card set unplayable."""

from collections import Counter
from collections.abc import Iterator, Mapping

from engine.cardfile.keywords import suggestion
from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import FilePart
from engine.cards import HARBOUR, Card, CardSet
from engine.cards.effects import MIXED_FRONT, Gains, Moment
from engine.rules.limits import MARKET_SLOTS, MAX_PLAYERS, MIN_PLAYERS, OPENING_HAND
from engine.text.spelling import fold

MOST_COPIES = 2000
_TABLE_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)
_WHOLE = FilePart()
CardPlaces = Mapping[str, FilePart]  # where each card stands in its file, by id
_NOWHERE: CardPlaces = {}


def card_problems(card: Card, place: FilePart | None = None) -> Iterator[Phrase]:
    at = (place or _place_of(card.id, _NOWHERE)).within
    if not all(map(fold, card.name.values())):
        yield at("name").describe(Phrase("name-without-letters"))
    if card.basic and card.clan:
        yield at("clan").describe(Phrase("basic-with-clan"))
    if card.needs_viking and (card.one_shot or not card.abilities):
        yield at("needs_viking").describe(Phrase("never-activated"))
    if card.one_shot and card.points:
        yield at("points").describe(Phrase("one-shot-with-points"))
    if len(asking := [effect.type for effect in card.effects if effect.question]) > 1:
        yield at("effects").describe(Phrase("two-questions", effects=tuple(asking)))
    if len(set(card.options)) < len(card.options) and len(asking) == 1:
        yield at("effects").describe(Phrase("same-options"))
    if card.one_shot or card.id == HARBOUR:
        for effect in card.lasting:
            yield at("effects").describe(Phrase("never-in-front", effect=effect.type))


def set_problems(
    cards: CardSet,
    whole: FilePart = _WHOLE,
    places: CardPlaces = _NOWHERE,
    *,
    complete: bool = True,
) -> list[Phrase]:
    """Whether an opening can be dealt is judged only if every card could be read."""
    problems = [*_duplicates(cards, places), *_table_sizes(cards, whole)]
    if cards.harbour and cards.harbour.id != HARBOUR:
        problems.append(whole.within(HARBOUR).within("id").describe(Phrase("harbour-id")))
    return [*problems, *_dealing(cards, whole, places)] if complete else problems


def playability_problems(cards: CardSet) -> list[Phrase]:
    """Why a sound set makes no game. It can still be dealt, so stored games of it stay open."""
    stuck = [Phrase("number", number=n) for n in _TABLE_SIZES if _stays_poor(cards, n)]
    return [Phrase("no-gold", players=tuple(stuck))] if stuck else []


def _stays_poor(cards: CardSet, players: int) -> bool:
    """Whether some card is beyond the starting gold, with no way to earn more."""
    purse = max(cards.table_size(players).starting_gold, default=0)
    printed = [card for card in cards.cards if card.copies]
    if all(card.cost <= purse for card in printed):
        return False
    # A card that is neither dealt nor drawn is paid for twice.
    draws = any(gains.cards for card in cards.by_id.values() for gains in _yields(card))
    within_reach = [
        (card, purse - card.cost * (1 if card.basic or card.id == cards.starter or draws else 2))
        for card in printed
    ]
    if cards.harbour:
        within_reach.append((cards.harbour, purse))
    return not any(left >= 0 and _earns(card, left) for card, left in within_reach)


def _earns(card: Card, gold: int) -> bool:
    return any(
        gains.fee <= gold and gains.gold + gains.gold_to_each > gains.fee for gains in _yields(card)
    )


def _yields(card: Card) -> Iterator[Gains]:
    return (each.gains(MIXED_FRONT, moment) for each in card.variants for moment in Moment)


def _place_of(card_id: str, places: CardPlaces) -> FilePart:
    return places.get(card_id) or FilePart((Phrase("card-by-id", id=card_id),))


def _duplicates(cards: CardSet, places: CardPlaces) -> Iterator[Phrase]:
    for card_id, count in Counter(card.id for card in cards.cards).items():
        if count > 1 or card_id == HARBOUR:
            yield _place_of(card_id, places).within("id").describe(Phrase("id-taken"))
    owners: dict[str, str] = {}
    for card in cards.by_id.values():
        for name in card.name.values():
            if (owner := owners.setdefault(fold(name), card.id)) != card.id:
                taken = Phrase("name-taken", name=name, other=_place_of(owner, places).label)
                yield _place_of(card.id, places).within("name").describe(taken)


def _table_sizes(cards: CardSet, whole: FilePart) -> Iterator[Phrase]:
    for players, size in cards.players.items():
        place = whole.within("players").within(str(players))
        if players not in _TABLE_SIZES:
            yield place.describe(Phrase("table-size", least=MIN_PLAYERS, most=MAX_PLAYERS))
        elif size.starting_gold and len(size.starting_gold) != players:
            yield place.within("starting_gold").describe(Phrase("gold-by-seat", players=players))


def _dealing(cards: CardSet, whole: FilePart, places: CardPlaces) -> Iterator[Phrase]:
    total = sum(card.copies for card in cards.cards)
    if total > MOST_COPIES:
        yield Phrase("too-many-copies", count=total, limit=MOST_COPIES)
    if cards.starter not in (card.id for card in cards.cards):
        advice = suggestion(cards.starter, [card.id for card in cards.cards])
        problem = Phrase("no-starter", id=cards.starter, advice=advice)
        yield whole.within("starter").describe(problem)
        return
    starter = cards[cards.starter]
    if starter.copies < MAX_PLAYERS:
        place = _place_of(starter.id, places).within("copies")
        yield place.describe(Phrase("few-starters", count=MAX_PLAYERS))
    basics = sum(cards.copies_dealt(card, MAX_PLAYERS) for card in cards.cards if card.basic)
    needed = MAX_PLAYERS * (OPENING_HAND if starter.basic else OPENING_HAND - 1)
    if basics < needed:
        yield Phrase("few-basics", needed=needed, count=basics)
    for players in _TABLE_SIZES:
        dealt = sum(cards.copies_dealt(card, players) for card in cards.cards)
        left = dealt - players * OPENING_HAND - MARKET_SLOTS
        deck = cards.table_size(players).deck or 1
        if left < deck:
            place = whole.within("players").within(str(players)).within("deck")
            yield place.describe(Phrase("small-deck", left=max(left, 0), needed=deck))
