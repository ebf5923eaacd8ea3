"""What a file of any format says, and making a card set of that."""

import re
from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.cardfile.fields import Reader
from engine.cardfile.keywords import keyword
from engine.cardfile.problems import CardFileError, Place
from engine.cardfile.soundness import card_problems, set_problems
from engine.cards import CARD_FORMAT, HARBOUR, MOST_CARDS, Card, CardSet
from engine.text.spelling import fold


class Entry(Struct, frozen=True):
    """One card's fields, not yet checked."""

    fields: dict[str, Any]
    place: Place


class Draft(Struct, frozen=True):
    settings: dict[str, Any]  # the set's own fields
    cards: list[Entry | None]  # None where the problem has been noted
    harbour: Entry | None = None
    place: Place = Place()
    usual_starter: str | None = None  # tried before the first basic card
    notes: tuple[str, ...] = ()  # what was passed over


def toml_draft(reader: Reader, data: dict[str, Any]) -> Draft:
    settings = reader.keyed(data, Place())
    refuse_newer_format(settings)
    tables = settings.pop("cards", None)
    if not isinstance(tables, list) or not tables:
        reader.complain(Place("cards"), "there are none; begin each card with a line [[cards]]")
        tables = []
    refuse_too_many(len(tables))
    harbour = _entry(reader, settings.pop(HARBOUR), HARBOUR) if HARBOUR in settings else None
    cards = [_entry(reader, table, f"card {n}") for n, table in enumerate(tables, start=1)]
    return Draft(settings, cards, harbour, usual_starter=CardSet(cards=()).starter)


def refuse_newer_format(settings: dict[str, Any]) -> None:
    version = Reader().read(settings.get("format", CARD_FORMAT), int, Place())
    if isinstance(version, int) and version > CARD_FORMAT:
        raise CardFileError([f"format {version} is from a newer version of Nar; upgrade Nar"])


def refuse_too_many(cards: int) -> None:
    if cards > MOST_CARDS:
        raise CardFileError([f"it has {cards} different cards; the limit is {MOST_CARDS}"])


def card_set(reader: Reader, draft: Draft, art: Collection[str] | None) -> CardSet:
    harbour = _card(reader, draft.harbour, art, {"id": HARBOUR}) if draft.harbour else None
    read = [
        _card(reader, entry, art, {"id": entry.fields.get("id", f"card_{n}")}) if entry else None
        for n, entry in enumerate(draft.cards, start=1)
    ]
    cards = tuple(card for card in read if card)
    settings = draft.settings | {"starter": _starter(draft, cards), "cards": []}
    whole = reader.read(settings, CardSet, draft.place)
    if isinstance(whole, CardSet):
        whole = replace(whole, cards=cards, harbour=harbour)
        problems = set_problems(whole, complete=0 < len(cards) == len(read))
        places = {card.id: e.place for card, e in zip(read, draft.cards, strict=True) if card and e}
        reader.problems += [_located(problem, draft.place, places) for problem in problems]
    if reader.problems or not isinstance(whole, CardSet):
        raise CardFileError(reader.problems)
    return whole


def _entry(reader: Reader, table: object, label: str) -> Entry | None:
    if not isinstance(table, dict):
        reader.complain(Place(label), "should be a table of fields, such as name and cost")
        return None
    fields = reader.keyed(table, Place(label))
    if isinstance(name := fields.get("name"), str):
        fields["name"] = {"en": name}  # a card's first name serves every language that has none
    names = fields.get("name")
    known_as = next(iter(names.values()), "") if isinstance(names, dict) else fields.get("id")
    if label != HARBOUR and isinstance(known_as, str):
        label = f"{label} ({known_as[:40]})"
    return Entry(fields, Place(label))


def _card(
    reader: Reader, entry: Entry, art: Collection[str] | None, settled: dict[str, Any]
) -> Card | None:
    fields = entry.fields | settled
    if art is not None and isinstance(fields.get("art"), str):
        fields["art"] = reader.word(fields["art"], art, entry.place.within("art"))
        if fields["art"] is None:
            del fields["art"]
    card = reader.read(fields, Card, entry.place)
    if not isinstance(card, Card):
        return None
    for problem in card_problems(card):
        field, _, cause = problem.partition(": ")
        reader.complain(entry.place.within(field), cause)
    return card


def _starter(draft: Draft, cards: tuple[Card, ...]) -> object:
    """It may be given by its id or its name. If it is not, it is the first basic card."""
    ids = [card.id for card in cards]
    given = draft.settings.get("starter")
    if given is None:
        if draft.usual_starter in ids:
            return draft.usual_starter
        return next((card.id for card in cards if card.basic), ids[0] if ids else "none")
    if not isinstance(given, str) or keyword(given) in ids:
        return given
    name = fold(given[:200])
    return next((card.id for card in cards if name in map(fold, card.name.values())), given)


def _located(problem: str, whole: Place, cards: dict[str, Place]) -> str:
    """A problem of the set names cards by id, where a spreadsheet's author needs the row."""
    if not any(place.cells for place in cards.values()):
        return problem
    path, _, cause = problem.partition(": ")
    place = whole
    for part in path.split(", "):
        card = re.fullmatch(r'card "(\w+)"', part)
        place = cards.get(card[1], Place(part)) if card else place.within(part)
    if (other := re.search(r'name of "(\w+)"\Z', cause)) and other[1] in cards:
        cause = f"{cause[: other.start()]}name of {cards[other[1]].label}"
    return place.describe(cause)
