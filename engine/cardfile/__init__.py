"""Card sets in TOML, CSV and XLSX files, as people write them."""

from engine.cardfile.problems import CardFileError
from engine.cardfile.reading import MOST_BYTES, load_cards, read_cards, read_with_notes
from engine.cardfile.writing import write_cards

__all__ = [
    "MOST_BYTES",
    "CardFileError",
    "load_cards",
    "read_cards",
    "read_with_notes",
    "write_cards",
]
