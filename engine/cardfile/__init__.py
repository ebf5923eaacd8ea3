"""Reading card sets from TOML files, as people write them."""

from collections.abc import Collection

import msgspec

from engine.cardfile.fields import Reader
from engine.cardfile.soundness import card_problems, set_problems
from engine.cardfile.syntax import MOST_BYTES, CardFileError, parse
from engine.cards import CARD_FORMAT, HARBOUR, MOST_CARDS, Card, CardSet

__all__ = ["MOST_BYTES", "CardFileError", "read_cards"]


def read_cards(data: bytes, art: Collection[str] | None = None) -> CardSet:
    """Raises `CardFileError` with every problem at once. `art` lists the illustrations."""
    reader = Reader()
    raw = reader.keyed(parse(data), "")
    version = reader.read(raw.get("format", CARD_FORMAT), int, "format")
    if isinstance(version, int) and version > CARD_FORMAT:
        raise CardFileError([f"format {version} is from a newer version of Nar; upgrade Nar"])
    entries = raw.pop("cards", None)
    if not isinstance(entries, list) or not entries:
        reader.complain("cards", "there are none; begin each card with a line [[cards]]")
        entries = []
    if len(entries) > MOST_CARDS:
        raise CardFileError([f"it has {len(entries)} different cards; the limit is {MOST_CARDS}"])

    harbour = _card(reader, raw.pop(HARBOUR), HARBOUR, art) if HARBOUR in raw else None
    cards = [_card(reader, entry, f"card {n}", art) for n, entry in enumerate(entries, start=1)]
    rest = reader.read(raw | {"cards": []}, CardSet, "")
    readable = tuple(card for card in cards if card)
    if isinstance(rest, CardSet):
        rest = msgspec.structs.replace(rest, cards=readable, harbour=harbour)
        reader.problems += set_problems(rest, complete=0 < len(readable) == len(cards))
    if reader.problems or not isinstance(rest, CardSet):
        raise CardFileError(reader.problems)
    return rest


def _card(reader: Reader, entry: object, place: str, art: Collection[str] | None) -> Card | None:
    if not isinstance(entry, dict):
        reader.complain(place, "should be a table of fields, such as name and cost")
        return None
    fields = reader.keyed(entry, place)
    if isinstance(name := fields.get("name"), str):
        fields["name"] = {"en": name}  # a card's first name serves every language that has none
    if place == HARBOUR:
        fields["id"] = HARBOUR
    else:
        fields.setdefault("id", place.replace(" ", "_"))
        names = fields.get("name")
        label = next(iter(names.values()), "") if isinstance(names, dict) else fields["id"]
        place = f"{place} ({label[:40]})" if isinstance(label, str) else place
    if art is not None and isinstance(fields.get("art"), str):
        fields["art"] = reader.word(fields["art"], art, f"{place}, art")
        if fields["art"] is None:
            del fields["art"]
    card = reader.read(fields, Card, place)
    if not isinstance(card, Card):
        return None
    reader.problems += [f"{place}, {problem}" for problem in card_problems(card)]
    return card
