"""`make docs`: write the part of docs/cards.md that is made from the effects and the cards."""

from pathlib import Path

from engine import builtin_cards
from render.pictures import art_names
from render.text.cardguide import effect_keywords, effect_rows
from render.text.cardtext import rules_text, type_line
from render.text.words import Words

DOC = Path(__file__).parents[1] / "docs" / "cards.md"
MARKER = "<!-- `make docs` writes everything below this line. -->"


def generated() -> str:
    words, cards = Words("en"), builtin_cards()
    lines = ["", "## Effects", "", "| Written as | Kind | Reads as |", "|---|---|---|"]
    lines += [f"| `{toml}` | {kind} | {text} |" for toml, kind, text in effect_rows(words)]
    lines.append("")
    lines += [
        f"- `{field}` is one of {_codes(valid)}." for field, valid in effect_keywords().items()
    ]
    lines += ["", "## The built-in cards", ""]
    lines += ["| Card | Persian | Type | Copies | Cost | Points | Text |", "|---" * 7 + "|"]
    lines += [
        f"| {card.name['en']} | {card.name['fa']} | {type_line(words, card)} | {card.copies} "
        f"| {card.cost} | {card.points} | {rules_text(words, card)} |"
        for card in cards.cards
    ]
    lines += ["", "| Players | Starting gold, by seat | Deck |", "|---|---|---|"]
    lines += [
        f"| {players} | {', '.join(map(str, size.starting_gold))} | {size.deck} |"
        for players, size in cards.players.items()
    ]
    lines += ["", "## Illustrations", "", f"{_codes(sorted(art_names()))}.", ""]
    return "\n".join(lines)


def current() -> str:
    written, _, _ = DOC.read_text(encoding="utf-8").partition(MARKER)
    return f"{written}{MARKER}\n{generated()}"


def _codes(words: list[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


if __name__ == "__main__":
    DOC.write_text(current(), encoding="utf-8")
