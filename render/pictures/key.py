"""The key to the symbols. Its effects are those of the card set, in the words of its cards."""

import math
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import chain, compress

from PIL import Image, ImageOps

from engine.cards import Card, CardSet, Clan
from engine.cards.effects import Effect
from engine.rules.limits import MAX_FRONT
from render.pictures.cards.art import hand_points_badge
from render.pictures.cards.compact import pennant
from render.pictures.cards.wording import write_wording
from render.pictures.drawing.canvas import Canvas
from render.pictures.drawing.geometry import Align, Box
from render.pictures.drawing.palette import (
    CHANGED,
    CREAM,
    GOLD,
    INK,
    NIGHT,
    PARCHMENT,
    STEEL,
    WHITE,
    Colour,
    tint,
)
from render.pictures.drawing.sheet import CORNER, MARGIN, Picture, Sheet, Stamp, in_colour, save
from render.pictures.symbols import tokens as s
from render.pictures.symbols.counters import set_pills, signed
from render.pictures.symbols.tokens import token
from render.pictures.type.fitting import TextStyle
from render.pictures.type.shaping import Face
from render.pictures.type.writing import write, write_paragraph
from render.text.cardtext import capitalised, effect_text
from render.text.words import Words

Explanation = tuple[Image.Image, str]

_TITLE_HEIGHT = 66
_SYMBOL, _WORDING = 72, (256, 76)
_MOST_IN_TWO_COLUMNS = 22


class KeyPart(StrEnum):
    BOARD = "board"
    CARDS = "cards"
    ABILITIES = "abilities"  # what is activated, or what a one-shot does
    LASTING = "lasting"  # what a card does by lying in front


def draw_key(cards: CardSet, words: Words, part: KeyPart | None = None) -> Picture:
    """Return the key to the symbols: one `part`, which can be read on a phone, or all of it."""
    sections = {
        KeyPart.BOARD: _on_the_board,
        KeyPart.CARDS: _on_cards,
        KeyPart.ABILITIES: _abilities,
        KeyPart.LASTING: _lasting,
    }
    shown = [KeyPart(part)] if part else list(KeyPart)
    entries = [entry for each in shown for entry in sections[each](cards, words)]
    sheet = Sheet.wooden(words.rtl)
    heading, body = sheet.box.stack(_TITLE_HEIGHT)
    with sheet.bar(heading) as canvas:
        title = words(f"pic-key-{part}" if part else "pic-key")
        write(canvas, title, canvas.box, TextStyle(48, GOLD, Face.TITLE))
    with sheet.window(body.inset(MARGIN / 2)) as canvas:
        canvas.plate(canvas.box, PARCHMENT, CORNER, INK)
        across = 2 if len(entries) <= _MOST_IN_TWO_COLUMNS else 3
        down = math.ceil(len(entries) / across)
        columns = canvas.box.inset(6).grid(across, 1)
        cells = [cell for column in columns for cell in column.grid(1, down)]
        for number, (entry, cell) in enumerate(zip(entries, cells, strict=False)):
            if number % down % 2 == 0:
                canvas.plate(cell.inset(3, 0), tint(PARCHMENT, 0.67), 8)
            _explain(canvas, cell, entry)
    return save(sheet.image)


def _explain(canvas: Canvas, box: Box, entry: Explanation) -> None:
    picture, meaning = entry
    share = 0.46 if picture.size == _WORDING else 0.36 if picture.width > 2 * _SYMBOL else 0.24
    symbol, text = box.inset(6, 0).split(box.width * share)
    room = symbol.inset(0, 4).size
    if picture.width > room[0] or picture.height > room[1]:
        picture = ImageOps.contain(picture, room, Image.Resampling.LANCZOS)
    canvas.put(picture, symbol)
    style = TextStyle(min(44, box.height * 0.5), INK, Face.PLAIN)
    write_paragraph(canvas, capitalised(meaning), text.split(10)[1], style, Align.START)


def _on_cards(cards: CardSet, words: Words) -> list[Explanation]:
    clans = [
        (token(s.CLAN_SHAPES[clan], _SYMBOL), words("pic-key-clan", clan=words(f"clan-{clan}")))
        for clan in Clan
    ]
    return [
        (token(s.COIN, _SYMBOL, words.number(3)), words("pic-key-cost")),
        (token(s.DISCOUNTED_COIN, _SYMBOL, words.number(2)), words("pic-key-discount")),
        (token(s.SHIELD, _SYMBOL, words.number(3)), words("pic-key-points")),
        (_from_stamp(pennant(5, words)), words("pic-key-worth")),
        (hand_points_badge(1, words, _SYMBOL), words("pic-key-hand-points")),
        (token(s.ONE_SHOT, _SYMBOL), words("pic-key-one-shot")),
        (token(s.LOCATION, _SYMBOL), words("kind-location")),
        *clans,
    ]


def _abilities(cards: CardSet, words: Words) -> list[Explanation]:
    viking = (_wording(words("ability-viking-short"), words), words("ability-viking"))
    return [viking, *_examples((card.abilities for card in cards.by_id.values()), words)]


def _lasting(cards: CardSet, words: Words) -> list[Explanation]:
    entries = _examples((card.lasting for card in cards.by_id.values()), words)
    return entries or [(Canvas.blank((1, 1)).image, words("pic-key-no-lasting"))]


def _examples(by_card: Iterable[Sequence[Effect]], words: Words) -> list[Explanation]:
    """One of each kind of effect: its few words on the panel, and its whole wording."""
    examples = {effect.type: effect for effect in reversed(list(chain.from_iterable(by_card)))}
    return [
        (_wording(effect_text(words, effect, "short"), words), effect_text(words, effect))
        for _, effect in sorted(examples.items())
    ]


def _wording(text: str, words: Words) -> Image.Image:
    sheet = Sheet.plain(words.rtl, _WORDING, NIGHT)
    write_wording(sheet, (capitalised(text),), sheet.box.inset(4, 2), CREAM, NIGHT)
    return in_colour(sheet.image)


def _on_the_board(cards: CardSet, words: Words) -> list[Explanation]:
    ring = Canvas.blank((_SYMBOL, _SYMBOL))
    ring.plate(ring.box, NIGHT, CORNER)
    ring.ring(ring.box.inset(3), CHANGED, CORNER - 3, 6)
    front = words("pic-front-count", count=5, most=MAX_FRONT)
    entries = [
        (token(s.GOLD_COIN, _SYMBOL), words("pic-column-gold")),
        (token(s.VIKING, _SYMBOL), words("pic-column-vikings")),
        (token(s.CARD_BACK, _SYMBOL), words("pic-key-hand")),
        (_plate(front, NIGHT, CREAM), words("pic-key-front")),
        (_plate(words.number(24), STEEL, WHITE), words("pic-key-score")),
        (token(s.GUARD, _SYMBOL), words("pic-key-guard")),
        (_plate(signed(2, words), CHANGED, INK), words("pic-key-change")),
        (ring.image, words("pic-key-changed")),
        (token(s.FLAG, _SYMBOL), words("pic-key-flag")),
    ]
    some = [Card("example", {}, clan=clan) for clan in (Clan.LORE, Clan.LORE, Clan.TRADE)]
    names = compress(("one-clan", "each-clan"), (cards.sets.one_clan, cards.sets.each_clan))
    for name, pill in zip(names, set_pills(cards.sets, some, words, captioned=False), strict=True):
        entries.append((in_colour(pill), words(f"pic-key-{name}")))
    return entries


def _plate(text: str, ground: Colour, ink: Colour) -> Image.Image:
    canvas = Canvas.blank((_SYMBOL * 3 // 2, _SYMBOL))
    canvas.plate(canvas.box, ground, CORNER, INK)
    write(canvas, text, canvas.box, TextStyle(_SYMBOL * 0.75, ink))
    return canvas.image


def _from_stamp(stamp: Stamp) -> Image.Image:
    image = in_colour(stamp.pixels)
    image.putalpha(stamp.mask)
    return image
