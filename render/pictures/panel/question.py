"""The band that tells a player what one of their cards is asking them to choose."""

from PIL import Image

from engine.cards import Card
from engine.rules.pieces import piece_of
from render.pictures.cards.chips import CHIP_CORNER, CHIP_HEIGHT, chip, chip_width
from render.pictures.cards.compact import GAP
from render.pictures.cards.wording import LINE_HEIGHT, lines_needed, write_wording
from render.pictures.drawing.caches import assembled
from render.pictures.drawing.palette import INK
from render.pictures.drawing.sheet import PHONE_WIDTH, Sheet
from render.pictures.symbols.scoreboard import LIT
from render.text.cardtext import effect_text
from render.text.words import Words

_MOST_LINES = 3


@assembled
def question_band(card: Card, words: Words) -> Image.Image:
    options = words("pic-or").join(effect_text(words, option, "short") for option in card.options)
    question = (words(f"pic-asks-{piece_of(card).question}", options=options),)
    lead = chip(card, words, (chip_width(card, words), CHIP_HEIGHT))
    lines = lines_needed(question, PHONE_WIDTH - lead.width - 4 * GAP, words.rtl)
    height = min(_MOST_LINES, lines) * LINE_HEIGHT + 3 * GAP

    sheet = Sheet.plain(words.rtl, (PHONE_WIDTH, height), LIT)
    start, rest = sheet.box.inset(GAP, 0).split(lead.width + 2 * GAP)
    spot = start.centred(*lead.size)
    sheet.fill(spot.inset(-2), INK, CHIP_CORNER + 2)
    sheet.place(lead, spot, CHIP_CORNER)
    write_wording(sheet, question, rest, INK, LIT)
    return sheet.image
