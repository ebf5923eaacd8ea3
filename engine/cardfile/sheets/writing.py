"""From a card set to a sheet's rows."""

from engine.cardfile.sheets.effect_cells import write_effects
from engine.cardfile.sheets.grid import Rows
from engine.cardfile.sheets.headings import FIELDS, SETTING, VALUE
from engine.cardfile.sheets.settings import settings_of
from engine.cards import Card, CardSet

_FIRST = ("cost", "points", "clan", "kind", "basic", "copies", "effects")


def sheet_rows(cards: CardSet) -> Rows:
    languages = ["en", *(language for card in cards.by_id.values() for language in card.name)]
    fields = (field for field in (*_FIRST, *FIELDS) if field != "name")
    headings = list(dict.fromkeys([*map(_name_heading, languages), *fields]))
    rows = [_card_row(card) for card in cards.by_id.values()]
    rows += [
        {"name": path, "kind": SETTING, VALUE: value} for path, value in settings_of(cards).items()
    ]
    return [headings, *([_cell(row.get(heading)) for heading in headings] for row in rows)]


def _name_heading(language: str) -> str:
    return "name" if language == "en" else f"name_{language}"


def _card_row(card: Card) -> dict[str, object]:
    row: dict[str, object] = {field: getattr(card, field) for field in card.__struct_fields__}
    row |= {"name": None, "effects": write_effects(card.effects)}
    return row | {_name_heading(language): name for language, name in card.name.items()}


def _cell(value: object) -> str | int | None:
    match value:
        case bool():
            return "yes" if value else None
        case int() | None:
            return value
        case tuple() | list():
            return " ".join(map(str, value)) or None
    return str(value) or None
