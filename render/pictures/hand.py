"""A player's hand. It shows their own affairs only, so that others' moves rarely change it."""

from collections import Counter

from msgspec.structs import asdict
from PIL import Image

from engine.cards import Card
from engine.game.moves import obstacle_to_playing
from engine.game.views import PlayerView, View
from engine.rules.scoring import Score
from render.pictures.cards.compact import ACROSS, GAP, CardState, obstacle_text, short_wording
from render.pictures.cards.rows import card_rows
from render.pictures.drawing.caches import assembled
from render.pictures.drawing.geometry import Align
from render.pictures.drawing.palette import CREAM, GOLD, MUTED, NIGHT, WOOD, Colour, shade
from render.pictures.drawing.sheet import MARGIN, PHONE_WIDTH, SMALLEST_TYPE, Picture, Sheet
from render.pictures.drawing.stack import Stack
from render.pictures.symbols.tokens import GOLD_COIN, VIKING, token_stamp
from render.pictures.type.fitting import TextStyle
from render.pictures.type.names import player_name
from render.pictures.type.shaping import Face
from render.pictures.type.writing import label
from render.text.cardtext import rules_text
from render.text.words import Words

_HEADER_HEIGHT, _FOOTER_HEIGHT = 64, 52
_TALL_ART, _LINES_IN_FULL = 170, 8
_MOST_IN_FULL = 9
_TABLE = shade(WOOD, 0.3)


def draw_hand(view: View, name: str, words: Words, *, cards_only: bool = False) -> Picture:
    """Return the hand of the view's seat. Raises `ValueError` for an onlooker's view.

    Only the seat's cards, gold, Vikings, cards in front and score affect the picture. With
    `cards_only`, only its cards do.
    """
    if view.seat is None:
        raise ValueError("an onlooker's view has no hand to draw")
    player = None if cards_only else view.players[view.seat]
    stack = Stack(words.rtl, PHONE_WIDTH, _TABLE)
    purse = (player.gold, player.vikings) if player else None
    stack.add(_header(player_name(name, view.seat, words), purse, words))
    stack.skip(2 * GAP)
    copies = Counter(view.hand)
    roomy = len(copies) <= ACROSS
    cards = [_state(card, count, player, roomy, words) for card, count in copies.items()]
    if not cards:
        stack.add(_line(words("pic-empty-hand"), 3 * _FOOTER_HEIGHT, _TABLE, CREAM, words.rtl))
    elif roomy:
        card_rows(stack, cards, words, art=_TALL_ART, most_lines=_LINES_IN_FULL, centred=True)
    else:
        card_rows(stack, cards, words, most=_MOST_IN_FULL, centred=True)
    stack.skip(GAP)
    footer = words("pic-see-panel") if cards_only else _sum(view.score(view.seat), words)
    stack.add(_line(footer, _FOOTER_HEIGHT, NIGHT, MUTED, words.rtl))
    return stack.save()


def _state(
    card: Card, copies: int, player: PlayerView | None, roomy: bool, words: Words
) -> CardState:
    wording = (rules_text(words, card),) if roomy else short_wording(card, words)
    obstacle = obstacle_text(obstacle_to_playing(player, card), words) if player else ""
    return CardState(card, wording, card.cost, copies=copies, obstacle=obstacle)


def _sum(score: Score, words: Words) -> str:
    parts = {**asdict(score), "total": score.total}
    return words("pic-own-score", **{part: words.number(n) for part, n in parts.items()})


@assembled
def _header(name: str, purse: tuple[int, int] | None, words: Words) -> Image.Image:
    sheet = Sheet.plain(words.rtl, (PHONE_WIDTH, _HEADER_HEIGHT), NIGHT)
    rest = sheet.box.inset(MARGIN, 0)
    for symbol, value in reversed(list(zip((GOLD_COIN, VIKING), purse or (), strict=False))):
        number = label(words.number(value), TextStyle(44), NIGHT, words.rtl)
        rest = rest.split(-sheet.stamp(number, rest, Align.END) - 6)[0]
        rest = rest.split(-sheet.stamp(token_stamp(symbol, 44), rest, Align.END) - 24)[0]
    title = label(words("pic-your-hand"), TextStyle(48, GOLD, Face.TITLE), NIGHT, words.rtl)
    rest = rest.split(sheet.stamp(title, rest, Align.START) + 20)[1]
    style = TextStyle(SMALLEST_TYPE, MUTED, smallest=1)
    sheet.stamp(label(name, style, NIGHT, words.rtl, rest.width), rest, Align.START)
    return sheet.image


@assembled
def _line(text: str, height: int, ground: Colour, ink: Colour, rtl: bool) -> Image.Image:
    sheet = Sheet.plain(rtl, (PHONE_WIDTH, height), ground)
    style = TextStyle(SMALLEST_TYPE, ink, Face.PLAIN)
    sheet.stamp(label(text, style, ground, rtl, PHONE_WIDTH - MARGIN), sheet.box)
    return sheet.image
