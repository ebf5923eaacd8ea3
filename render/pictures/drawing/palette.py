"""The colours of the game, and the one 256-colour palette that every picture is saved in.

The palette is made of ramps between the colours below. Art that keeps to them, and to their
`shade` and `tint`, loses nothing on it, and the ramps also hold the smooth edges between them.
"""

from functools import cache

from PIL import Image

Colour = tuple[int, int, int]

INK = (36, 24, 16)
NIGHT = (20, 12, 8)
CREAM = (252, 244, 220)
WHITE = (252, 252, 252)
PARCHMENT = (236, 216, 168)
BRASS = (200, 160, 88)
WOOD = (132, 84, 44)
GOLD = (252, 208, 76)
STEEL = (48, 60, 80)
SILVER = (208, 216, 228)
CHANGED = (168, 236, 60)
WARNING = (252, 144, 120)


# The colours of each group stay apart under the common colour blindnesses.
AMBER, RED, TEAL, BLUE = (234, 181, 52), (181, 56, 31), (108, 199, 176), (37, 99, 184)
TAUPE = (168, 152, 124)
PAWNS = ((247, 244, 238), (155, 77, 224), (44, 44, 51), (255, 143, 143))

_HUES = (AMBER, RED, TEAL, BLUE, TAUPE)
_DIMMING = 0.36


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def shade(colour: Colour, share: float) -> Colour:
    return mix(colour, INK, share)


def tint(colour: Colour, share: float) -> Colour:
    return mix(colour, CREAM, share)


PANEL = shade(WOOD, 0.9)
MUTED = shade(CREAM, 0.3)

_RAMPS = (
    *((INK, colour, 10) for colour in _HUES),
    *((colour, CREAM, 10) for colour in _HUES),
    (INK, CREAM, 20),
    (INK, PARCHMENT, 10),
    (PARCHMENT, CREAM, 3),
    (INK, WOOD, 20),
    (WOOD, BRASS, 4),
    (INK, BRASS, 6),
    (INK, GOLD, 10),
    (GOLD, CREAM, 5),
    (NIGHT, STEEL, 4),
    (STEEL, SILVER, 10),
    (SILVER, WHITE, 3),
    (NIGHT, CHANGED, 10),
    (NIGHT, WARNING, 8),
    (INK, PAWNS[1], 4),
    (PAWNS[1], WHITE, 4),
    *((colour, colour, 1) for colour in PAWNS),
    *((shade(c, _DIMMING), shade(CREAM, _DIMMING), 8) for c in _HUES),
)


@cache
def _palette() -> Image.Image:
    colours = [
        mix(start, end, step / steps) for start, end, steps in _RAMPS for step in range(steps + 1)
    ]
    # Pillow matches colours by their top six bits, so only such colours map to themselves.
    distinct = dict.fromkeys(bytes(channel & ~3 for channel in colour) for colour in colours)
    holder = Image.new("P", (1, 1))
    holder.putpalette(b"".join(distinct))
    return holder


@cache
def palette_bytes() -> bytes:
    """The red, green and blue of each colour in turn."""
    return bytes(_palette().getpalette() or ())


def indexed(image: Image.Image) -> Image.Image:
    """The image in the nearest colours of the palette, without its transparency."""
    return image.convert("RGB").quantize(palette=_palette(), dither=Image.Dither.NONE)


@cache
def index_of(colour: Colour) -> int:
    """The place in the palette of the nearest colour."""
    return indexed(Image.new("RGB", (1, 1), colour)).tobytes()[0]


@cache
def ramp(ground: Colour, ink: Colour) -> bytes:
    """For each coverage from 0 to 255, the index of so much ink on the ground."""
    colours = Image.new("RGB", (256, 1), ground)
    colours.paste(ink, mask=Image.frombytes("L", colours.size, bytes(range(256))))
    return indexed(colours).tobytes()


def dimmed(image: Image.Image) -> Image.Image:
    """An image that is on the palette, in shadow."""
    return Image.frombytes("P", image.size, image.tobytes().translate(_dimming_table()))


@cache
def _dimming_table() -> bytes:
    """For each colour of the palette, the index of the same colour in shadow."""
    every_colour = _palette().resize((256, 1))
    every_colour.frombytes(bytes(range(256)))
    dark = Image.new("RGB", every_colour.size, INK)
    return indexed(Image.blend(every_colour.convert("RGB"), dark, _DIMMING)).tobytes()
