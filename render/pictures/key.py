"""The key to the symbols. Its effects are those of the card set, in the words of its cards."""

import math

from PIL import Image

from engine.cards import CardSet, Clan
from engine.effects import Effect, PayGold
from engine.scoring import ONE_CLAN_SET
from render.pictures import symbols as s
from render.pictures.abilities import Mark, effect_marks, marks_image
from render.pictures.art import hand_points_badge
from render.pictures.canvas import Align, Canvas
from render.pictures.counters import set_pill
from render.pictures.geometry import Box
from render.pictures.palette import BRASS, CHANGED, CREAM, GOLD, INK, NIGHT, PARCHMENT
from render.pictures.shaping import Face
from render.pictures.sheet import CORNER, MARGIN, WIDTH, Picture, Sheet, save
from render.pictures.text import Style
from render.text.cardtext import effect_text
from render.text.words import Words

Entry = tuple[Image.Image, str]

_TITLE_HEIGHT = 76
_HEADING_HEIGHT = 52
_ENTRY_HEIGHT = 84
_COLUMNS = 2
_SYMBOL = Box(0, 0, 150, 54)
_SYMBOL_COLUMN = 200


def key(cards: CardSet, words: Words) -> Picture:
    sections = {
        words("pic-key-cards"): _on_cards(words),
        words("pic-key-abilities"): _abilities(cards, words),
        words("pic-key-board"): _on_the_board(cards, words),
    }
    heights = [
        _HEADING_HEIGHT + math.ceil(len(entries) / _COLUMNS) * _ENTRY_HEIGHT + MARGIN
        for entries in sections.values()
    ]
    top = _TITLE_HEIGHT + MARGIN
    sheet = Sheet(top + sum(heights) + MARGIN * len(heights), words.rtl)
    with sheet.bar(sheet.box.stack(_TITLE_HEIGHT)[0]) as canvas:
        canvas.text(words("pic-key"), canvas.box, Style(52, GOLD, Face.TITLE))
    for (heading, entries), height in zip(sections.items(), heights, strict=True):
        with sheet.window(Box(0, top, WIDTH, height).inset(MARGIN, 0)) as canvas:
            _section(canvas, heading, entries)
        top += height + MARGIN
    return save(sheet.image)


def _section(canvas: Canvas, heading: str, entries: list[Entry]) -> None:
    canvas.plate(canvas.box, PARCHMENT, CORNER, INK)
    title, body = canvas.box.inset(6).stack(_HEADING_HEIGHT - 6)
    canvas.plate(title, CREAM, CORNER - 4, BRASS, 1)
    canvas.text(heading, title, Style(38, INK, Face.TITLE))
    columns = body.moved(0, 4).stack(_ENTRY_HEIGHT)[0].columns(_COLUMNS)
    for number, (picture, meaning) in enumerate(entries):
        row, column = divmod(number, _COLUMNS)
        symbol, text = columns[column].moved(0, row * _ENTRY_HEIGHT).split(_SYMBOL_COLUMN)
        canvas.put(picture, symbol)
        sentence = meaning[:1].upper() + meaning[1:]
        canvas.paragraph(sentence, text.inset(8, 4), Style(32, INK, Face.PLAIN), Align.START)


def _marks(words: Words, *marks: Mark) -> Image.Image:
    return marks_image(marks, _SYMBOL, words)


def _on_cards(words: Words) -> list[Entry]:
    return [
        (_marks(words, Mark(s.COIN, 2)), words("pic-key-cost")),
        (_marks(words, Mark(s.SHIELD, 3)), words("pic-key-points")),
        (hand_points_badge(1, words, 48), words("pic-key-hand-points")),
        (_marks(words, Mark(s.ONE_SHOT)), words("pic-key-one-shot")),
        *((_marks(words, Mark(s.CLAN_SHAPES[clan])), words(f"clan-{clan}")) for clan in Clan),
        (_marks(words, Mark(s.LOCATION)), words("kind-location")),
        (_marks(words, Mark(s.EVERY_CLAN)), words("pic-key-clans")),
    ]


def _abilities(cards: CardSet, words: Words) -> list[Entry]:
    """An example of each effect in the card set, and of each deed that one rewards."""
    examples: dict[tuple[str, str], Effect] = {}
    for card in cards.by_id.values():
        for shown in card.effects:
            examples.setdefault((shown.type, getattr(shown, "when", "")), shown)
    entries = [(_marks(words, Mark(s.VIKING), Mark(s.YIELDS)), words("ability-viking"))]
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
        (ring.image, words("pic-key-changed")),
        (_on_dark(s.WAITING), words("pic-key-waiting")),
        (_on_dark(s.USED), words("pic-key-used")),
        (_on_dark(s.FLAG), words("pic-key-flag")),
        (_on_dark(s.LOCKED), words("pic-key-locked")),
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
