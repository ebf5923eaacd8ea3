"""The key to the symbols. Its effects are those of the card set, in the words of its cards."""

import math
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import chain

from PIL import Image, ImageOps

from engine.cards import CardSet, Clan
from engine.cards.effects import Effect, PayGold
from engine.rules.scoring import ONE_CLAN_SET
from render.pictures.cards.abilities import Mark, effect_marks, marks_image
from render.pictures.cards.art import hand_points_badge
from render.pictures.drawing.canvas import Align, Canvas
from render.pictures.drawing.geometry import Box
from render.pictures.drawing.palette import CHANGED, GOLD, INK, NIGHT, PARCHMENT, tint
from render.pictures.drawing.sheet import CORNER, MARGIN, Picture, Sheet, save
from render.pictures.symbols import tokens as s
from render.pictures.symbols.counters import amount, set_pill
from render.pictures.type.fitting import Style
from render.pictures.type.shaping import Face
from render.text.cardtext import effect_text
from render.text.words import Words

Entry = tuple[Image.Image, str]

_TITLE_HEIGHT = 66
_SYMBOL = Box(0, 0, 170, 58)
_MOST_IN_TWO_COLUMNS = 22


class KeyPart(StrEnum):
    BOARD = "board"
    CARDS = "cards"
    ABILITIES = "abilities"  # what is activated, or what a one-shot does
    LASTING = "lasting"  # what a card does by lying in front


def key(cards: CardSet, words: Words, part: KeyPart | None) -> Picture:
    sections = {
        KeyPart.BOARD: _on_the_board,
        KeyPart.CARDS: _on_cards,
        KeyPart.ABILITIES: _abilities,
        KeyPart.LASTING: _lasting,
    }
    shown = [KeyPart(part)] if part else list(KeyPart)
    entries = [entry for each in shown for entry in sections[each](cards, words)]
    sheet = Sheet(words.rtl)
    heading, body = sheet.box.stack(_TITLE_HEIGHT)
    with sheet.bar(heading) as canvas:
        title = words(f"pic-key-{part}" if part else "pic-key")
        canvas.text(title, canvas.box, Style(48, GOLD, Face.TITLE))
    with sheet.window(body.inset(MARGIN / 2)) as canvas:
        canvas.plate(canvas.box, PARCHMENT, CORNER, INK)
        across = 2 if len(entries) <= _MOST_IN_TWO_COLUMNS else 3
        down = math.ceil(len(entries) / across)
        columns = canvas.box.inset(6).grid(across, 1)
        cells = [cell for column in columns for cell in column.grid(1, down)]
        for number, (entry, cell) in enumerate(zip(entries, cells, strict=False)):
            if number % down % 2 == 0:
                canvas.plate(cell.inset(3, 0), tint(PARCHMENT, 0.67), 8)
            _entry(canvas, cell, entry)
    return save(sheet.image)


def _entry(canvas: Canvas, box: Box, entry: Entry) -> None:
    picture, meaning = entry
    symbol, text = box.inset(6, 0).split(box.width * 0.32)
    room = symbol.inset(0, 4).size
    if picture.width > room[0] or picture.height > room[1]:
        picture = ImageOps.contain(picture, room, Image.Resampling.LANCZOS)
    canvas.put(picture, symbol)
    style = Style(min(38, box.height * 0.5), INK, Face.PLAIN)
    canvas.paragraph(meaning[:1].upper() + meaning[1:], text.split(10)[1], style, Align.START)


def _marks(words: Words, *marks: Mark) -> Image.Image:
    return marks_image(marks, _SYMBOL, words)


def _on_cards(cards: CardSet, words: Words) -> list[Entry]:
    return [
        (_marks(words, Mark(s.COIN, 2)), words("pic-key-cost")),
        (_marks(words, Mark(s.SHIELD, 3)), words("pic-key-points")),
        (hand_points_badge(1, words, 48), words("pic-key-hand-points")),
        (_marks(words, Mark(s.ONE_SHOT)), words("pic-key-one-shot")),
        (_marks(words, Mark(s.LOCATION)), words("kind-location")),
        (_on_dark(s.LOCKED), words("pic-key-locked")),
        *(
            (
                _marks(words, Mark(s.CLAN_SHAPES[clan])),
                words("pic-key-clan", clan=words(f"clan-{clan}")),
            )
            for clan in Clan
        ),
        (_marks(words, Mark(s.EVERY_CLAN)), words("pic-key-clans")),
    ]


def _abilities(cards: CardSet, words: Words) -> list[Entry]:
    viking = (_marks(words, Mark(s.VIKING), Mark(s.YIELDS)), words("ability-viking"))
    return [viking, *_examples((card.abilities for card in cards.by_id.values()), words)]


def _lasting(cards: CardSet, words: Words) -> list[Entry]:
    entries = _examples((card.lasting for card in cards.by_id.values()), words)
    return entries or [(_marks(words), words("pic-key-no-lasting"))]


def _examples(by_card: Iterable[Sequence[Effect]], words: Words) -> list[Entry]:
    """One of each kind of effect, and of each deed that one rewards."""
    examples: dict[tuple[str, str], Effect] = {}
    for shown in chain.from_iterable(by_card):
        examples.setdefault((shown.type, getattr(shown, "when", "")), shown)
    entries = []
    for effect in sorted(examples.values(), key=lambda e: (not isinstance(e, PayGold), e.type)):
        marks = effect_marks(effect) + [Mark(s.YIELDS)] * isinstance(effect, PayGold)
        entries.append((_marks(words, *marks), effect_text(words, effect)))
    return entries


def _on_the_board(cards: CardSet, words: Words) -> list[Entry]:
    held = _marks(words, Mark(s.GOLD_COIN), Mark(s.VIKING), Mark(s.CARD_BACK))
    ring = Canvas.blank((60, 56))
    ring.plate(ring.box, NIGHT, CORNER)
    ring.ring(ring.box.inset(3), CHANGED, CORNER - 3, 6)
    entries = [
        (held, words("pic-key-held")),
        (s.token(s.SCORE, 60, words.number(24)), words("pic-key-score")),
        (amount(s.GOLD_COIN, 5, words, 46, change=2), words("pic-key-change")),
        (ring.image, words("pic-key-changed")),
        (_on_dark(s.WAITING), words("pic-key-waiting")),
        (_on_dark(s.USED), words("pic-key-used")),
        (amount(s.AGAIN, 1, words, 50), words("pic-key-actions")),
        (amount(s.DISCARD, 1, words, 50), words("pic-key-discards")),
        (_on_dark(s.FLAG), words("pic-key-flag")),
    ]
    sets = (
        ("one-clan", cards.sets.one_clan, [Clan.LORE] * ONE_CLAN_SET),
        ("each-clan", cards.sets.each_clan, list(Clan)),
    )
    for name, bonus, clans in sets:
        if bonus:
            pips = tuple((clan, number < 3) for number, clan in enumerate(clans))
            entries.append((set_pill(pips, bonus, words, 46), words(f"pic-key-{name}")))
    return entries


def _on_dark(symbol: s.Symbol) -> Image.Image:
    canvas = Canvas.blank((60, 56))
    canvas.plate(canvas.box, NIGHT, CORNER)
    canvas.put(s.token(symbol, 42), canvas.box)
    return canvas.image
