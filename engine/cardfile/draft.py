"""What a file of any format says, and making a card set of that."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine.cardfile.fields import Reader
from engine.cardfile.keywords import keyword, nearest, suggestion
from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError, FilePart, named
from engine.cardfile.soundness import card_problems, set_problems
from engine.cards import CARD_FORMAT, HARBOUR, MOST_CARDS, Card, CardSet
from engine.text.spelling import fold


class RawCard(Struct, frozen=True):
    """One card's fields, not yet checked."""

    fields: dict[str, Any]
    place: FilePart


class Draft(Struct, frozen=True):
    settings: dict[str, Any]  # the set's own fields
    cards: list[RawCard | None]  # None where the problem has been noted
    harbour: RawCard | None = None
    place: FilePart = FilePart()
    usual_starter: str | None = None  # tried before the first basic card


def toml_draft(reader: Reader, data: dict[str, Any]) -> Draft:
    settings = reader.keyed(data, FilePart())
    refuse_newer_format(settings)
    tables = settings.pop("cards", None)
    if not isinstance(tables, list) or not tables:
        reader.complain(FilePart(("cards",)), Phrase("no-cards"))
        tables = []
    refuse_too_many(len(tables))
    harbour = _raw_card(reader, settings.pop(HARBOUR), HARBOUR) if HARBOUR in settings else None
    cards = [
        _raw_card(reader, table, Phrase("card", number=n)) for n, table in enumerate(tables, 1)
    ]
    return Draft(settings, cards, harbour, usual_starter=CardSet(cards=()).starter)


def refuse_newer_format(settings: dict[str, Any]) -> None:
    version = Reader().read(settings.get("format", CARD_FORMAT), int, FilePart())
    if isinstance(version, int) and version > CARD_FORMAT:
        raise CardFileError(Phrase("newer-format", version=version))


def refuse_too_many(cards: int) -> None:
    if cards > MOST_CARDS:
        raise CardFileError(Phrase("too-many-cards", count=cards, limit=MOST_CARDS))


def card_set(reader: Reader, draft: Draft, art: Collection[str] | None) -> CardSet:
    harbour = _card(reader, draft.harbour, art, {"id": HARBOUR}) if draft.harbour else None
    read = [
        _card(reader, entry, art, {"id": entry.fields.get("id", f"card_{n}")}) if entry else None
        for n, entry in enumerate(draft.cards, start=1)
    ]
    cards = tuple(card for card in read if card)
    complete = 0 < len(cards) == len(read)
    starter = _starter(draft, cards)
    if starter is None and complete:
        _complain_of_starter(reader, draft, cards)
    settings = draft.settings | {"starter": "none" if starter is None else starter, "cards": []}
    whole = reader.read(settings, CardSet, draft.place)
    if isinstance(whole, CardSet):
        whole = replace(whole, cards=cards, harbour=harbour)
        places = {card.id: e.place for card, e in zip(read, draft.cards, strict=True) if card and e}
        dealable = complete and starter is not None
        reader.problems += set_problems(whole, draft.place, places, complete=dealable)
    if reader.problems or not isinstance(whole, CardSet):
        raise CardFileError(*reader.problems)
    return whole


def _raw_card(reader: Reader, table: object, label: Phrase | str) -> RawCard | None:
    if not isinstance(table, dict):
        reader.complain(FilePart((label,)), Phrase("not-a-card"))
        return None
    fields = reader.keyed(table, FilePart((label,)))
    if isinstance(name := fields.get("name"), str):
        fields["name"] = {"en": name}  # a card's first name serves every language that has none
    names = fields.get("name")
    known_as = next(iter(names.values()), "") if isinstance(names, dict) else fields.get("id")
    return RawCard(fields, FilePart((label if isinstance(label, str) else named(label, known_as),)))


def _card(
    reader: Reader, entry: RawCard, art: Collection[str] | None, settled: dict[str, Any]
) -> Card | None:
    fields = entry.fields | settled
    if art is not None and isinstance(fields.get("art"), str):
        fields["art"] = reader.word(fields["art"], art, entry.place.within("art"))
        if fields["art"] is None:
            del fields["art"]
    card = reader.read(fields, Card, entry.place)
    if not isinstance(card, Card):
        return None
    reader.problems += card_problems(card, entry.place)
    return card


def _starter(draft: Draft, cards: tuple[Card, ...]) -> object:
    """It may be given by its id or its name. If it is not, it is the first basic card.

    Returns None if no card answers to what is given.
    """
    ids = [card.id for card in cards]
    given = draft.settings.get("starter")
    if given is None:
        if draft.usual_starter in ids:
            return draft.usual_starter
        return next((card.id for card in cards if card.basic), ids[0] if ids else "none")
    if not isinstance(given, str) or keyword(given) in ids:
        return given
    name = fold(given[:200])
    return next((card.id for card in cards if name in map(fold, card.name.values())), None)


def _complain_of_starter(reader: Reader, draft: Draft, cards: tuple[Card, ...]) -> None:
    """It suggests names, since an id that was made up for a card means nothing to its author."""
    given = draft.settings["starter"][:40]
    names = [name for card in cards for name in card.name.values()]
    meant = nearest(keyword(given), [card.id for card in cards])
    advice = Phrase("did-you-mean", word=meant) if meant else suggestion(given.title(), names)
    reader.complain(draft.place.within("starter"), Phrase("no-starter", id=given, advice=advice))
