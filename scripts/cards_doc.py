"""`make docs`: write the part of docs/cards.md that is made from the effects and the cards."""

from pathlib import Path

from engine import builtin_cards
from engine.cards import HARBOUR
from engine.cards.sets import builtin_names
from render.pictures import art_names
from render.text.cardguide import effect_keywords, effect_rows
from render.text.cardtext import card_line, rules_text, type_line
from render.text.words import Words

DOC = Path(__file__).parents[1] / "docs" / "cards.md"
MARKER = "<!-- `make docs` writes everything below this line. -->"


def generated() -> str:
    words = Words("en")
    lines = ["", "## Effects", "", "| Written as | Kind | Reads as |", "|---|---|---|"]
    lines += [f"| `{toml}` | {kind} | {text} |" for toml, kind, text in effect_rows(words)]
    lines.append("")
    lines += [
        f"- `{field}` is one of {_codes(valid)}." for field, valid in effect_keywords().items()
    ]
    for name in builtin_names():
        lines += _card_list(words, name)
    lines += ["", "## Illustrations", "", f"{_codes(sorted(art_names()))}.", ""]
    return "\n".join(lines)


def _card_list(words: Words, name: str) -> list[str]:
    cards = builtin_cards(name)
    lines = ["", f"## The `{name}` set", ""]
    lines += ["| Card | Persian | Type | Copies | Cost | Points | Text |", "|---" * 7 + "|"]
    lines += [
        f"| {card.name['en']} | {card.name['fa']} | {type_line(words, card)} | {card.copies} "
        f"| {card.cost} | {card.points} | {rules_text(words, card)} |"
        for card in cards.cards
    ]
    lines += ["", card_line(words, cards[HARBOUR])]
    lines += [
        f"Five cards of one clan score {cards.sets.one_clan}, and one of each clan "
        f"{cards.sets.each_clan}. The round limit is {cards.round_limit}."
    ]
    lines += ["", "| Players | Starting gold, by seat | Deck |", "|---|---|---|"]
    return lines + [
        f"| {players} | {', '.join(map(str, size.starting_gold))} | {size.deck} |"
        for players, size in cards.players.items()
    ]


def current() -> str:
    written, _, _ = DOC.read_text(encoding="utf-8").partition(MARKER)
    return f"{written}{MARKER}\n{generated()}"


def _codes(words: list[str]) -> str:
    return ", ".join(f"`{word}`" for word in words)


if __name__ == "__main__":
    DOC.write_text(current(), encoding="utf-8")
