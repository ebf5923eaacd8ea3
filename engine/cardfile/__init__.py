"""Card sets in TOML, CSV and XLSX files, as people write them."""

from engine.cardfile.phrases import Phrase
from engine.cardfile.problems import CardFileError
from engine.cardfile.reading import MOST_BYTES, Findings, examine_cards, load_cards, read_cards
from engine.cardfile.writing import write_cards

__all__ = [
    "MOST_BYTES",
    "CardFileError",
    "Findings",
    "Phrase",
    "examine_cards",
    "load_cards",
    "read_cards",
    "write_cards",
]
