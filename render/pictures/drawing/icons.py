"""The shipped icons, as masks and as outlined illustrations."""

from functools import cache
from importlib.resources import files

from PIL import Image, ImageOps

from render.pictures.drawing.caches import parts, pieces
from render.pictures.drawing.geometry import grown
from render.pictures.drawing.palette import CREAM, INK, Colour

_ICONS = files("render") / "assets" / "icons"
_THINNEST_OUTLINE = 2
THUMBNAIL = 152


@cache
def art_names() -> tuple[str, ...]:
    """What a card's `art` can be."""
    return tuple(sorted(path.name.removesuffix(".png") for path in _ICONS.iterdir()))


@parts
def icon_mask(name: str, size: int) -> Image.Image:
    with (_ICONS / f"{name}.png").open("rb") as file:
        icon = Image.open(file).convert("L")
    return icon.resize((size, size), Image.Resampling.BICUBIC, reducing_gap=1)


def thumbnail(name: str, size: int) -> Image.Image:
    """An illustration no larger than `THUMBNAIL`. Every such size is made from one drawing."""
    return _thumbnail(name).resize((size, size), Image.Resampling.HAMMING, reducing_gap=1)


@pieces
def _thumbnail(name: str) -> Image.Image:
    return illustration(name, THUMBNAIL)


def illustration(
    name: str, size: int, colour: Colour = CREAM, weight: float = 0.028
) -> Image.Image:
    """An icon, `size` pixels square in all, with an ink outline that is `weight` of that."""
    outline = max(_THINNEST_OUTLINE, size * weight)
    margin = round(outline * 1.4)
    figure = ImageOps.expand(icon_mask(name, max(1, size - 2 * margin)), margin)
    silhouette = grown(figure, outline)
    silhouette.paste(255, (0, round(outline * 0.4)), silhouette.copy())
    image = Image.new("RGBA", figure.size, INK)
    image.paste(colour, mask=figure)
    image.putalpha(silhouette)
    return image
