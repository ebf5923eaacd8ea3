"""The instructions that go into an exported card file."""

from engine.cardfile.sheets.effect_cells import write_effects
from render.text.cardguide import effect_examples, effect_keywords, effect_rows
from render.text.words import Words

_OPENING = "A card set for Nar. Edit it, run `nar cards check` on it, and name it in NAR_CARDS."

_CARD = """\
  id            a short name in Latin letters
  cost          gold to buy it, and again to play it
  points        what it scores in front of a player
  hand_points   what it scores if it is still in a hand at the end
  kind          permanent, location or one_shot
  clan          trade, raiding, settling or lore
  basic         true for the cards that opening hands are dealt from; they have no clan
  copies        how many there are
  one_per_player  true to use no more copies than there are players
  needs_viking  true if activating it costs a Viking
  art           an illustration; without one it gets its clan's
  effects       up to three of those below. An ability happens on activation, or at once
                on a one-shot. A lasting effect holds while the card is in front."""

_SET = """\
  starter       the id of the card in every opening hand
  round_limit   the round that ends a game which nobody has ended
  sets          points for five cards of one clan, and for one card of each clan
  players       for 2, 3 and 4 players: each seat's gold, and the size of the deck"""

_TOML = f"""\
{_OPENING}

For the whole set:
{_SET}
  harbour       the ability that anyone may activate; delete it to play without one

For each card, of which only the name is required:
  name          "One name", or {{ en = "…", fa = "…" }}
{_CARD}"""

_SHEET = f"""\
{_OPENING}

A row whose kind is "setting" is for the whole set, and has a name and a value:
{_SET}

The row whose id is "harbour" is the ability that anyone may activate; delete it to have none.

Every other row is a card:
  name          its name; name_fa is its name in Persian
{_CARD}
                Put + between them."""


def toml_guide() -> list[str]:
    return _guide(_TOML, [toml for toml, _, _ in effect_rows(Words("en"))])


def sheet_guide() -> list[str]:
    return _guide(_SHEET, [write_effects([effect]) for effect in effect_examples()])


def _guide(opening: str, written: list[str]) -> list[str]:
    lines = [*opening.splitlines(), ""]
    for example, (_, when, text) in zip(written, effect_rows(Words("en")), strict=True):
        lines += [f"  {example}", f"      {when}: {text}"]
    keywords = effect_keywords().items()
    return [*lines, "", *(f"  {name} is one of: {', '.join(valid)}" for name, valid in keywords)]
