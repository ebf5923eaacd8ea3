"""Caches of images, bounded by the memory they hold rather than by their number."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import Any, ParamSpec, TypeVar

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from PIL.Image import Image

P = ParamSpec("P")
Drawn = TypeVar("Drawn", bound=Image | tuple[Image, Image, float])
MEGABYTE = 1 << 20
_ENTRY_OVERHEAD = 3000  # the key, the Python objects and a palette


class ImageCache:
    """A decorator for functions that return images, which callers must then leave unchanged.

    All the functions that it decorates share its budget; the least recently used image goes first.
    """

    def __init__(self, budget: int) -> None:
        self.images: LRUCache[Hashable, Any] = LRUCache(budget, _weight)
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Drawn]) -> Callable[P, Drawn]:
        return cached(self.images, partial(hashkey, draw), self._lock)(draw)


def _weight(image: Image | tuple[Image, Image, float]) -> int:
    if isinstance(image, tuple):
        return _weight(image[0]) + _weight(image[1])
    bytes_per_pixel = 1 if image.mode in ("1", "L", "P") else 4
    return image.width * image.height * bytes_per_pixel + _ENTRY_OVERHEAD


# Kept apart, so that a stream of new names and numbers never pushes out the costly cards.
assembled = ImageCache(6 * MEGABYTE)  # cards and rows, with the numbers of one moment on them
pieces = ImageCache(28 * MEGABYTE)  # cards and backgrounds, already on the palette
parts = ImageCache(7 * MEGABYTE)  # icons, symbols and scenery
lettering = ImageCache(6 * MEGABYTE)  # lines of text
