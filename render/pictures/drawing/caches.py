"""Caches of images, bounded by the memory they hold rather than by their number."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL.Image import Image

P = ParamSpec("P")
MEGABYTE = 1 << 20
_ENTRY_OVERHEAD = 3000  # the key, the Python objects and a palette


class ImageCache:
    """A decorator for functions that return an image, which callers must then leave unchanged.

    All the functions that it decorates share its budget; the least recently used image goes first.
    """

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.held = 0
        self._images: OrderedDict[Hashable, Image] = OrderedDict()
        self._lock = Lock()

    def __call__(self, draw: Callable[P, Image]) -> Callable[P, Image]:
        @wraps(draw)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Image:
            key = (draw, args, *kwargs.items())
            with self._lock:
                if (image := self._images.get(key)) is not None:
                    self._images.move_to_end(key)
                    return image
            return self._keep(key, draw(*args, **kwargs))

        return cached

    def clear(self) -> None:
        with self._lock:
            self._images.clear()
            self.held = 0

    def _keep(self, key: Hashable, image: Image) -> Image:
        with self._lock:
            if self._images.setdefault(key, image) is image:
                self.held += _weight(image)
            while self.held > self.budget:
                self.held -= _weight(self._images.popitem(last=False)[1])
        return image


def _weight(image: Image) -> int:
    bytes_per_pixel = 1 if image.mode in ("1", "L", "P") else 4
    return image.width * image.height * bytes_per_pixel + _ENTRY_OVERHEAD


# Kept apart, so that a stream of new names and numbers never pushes out the costly cards.
pieces = ImageCache(44 * MEGABYTE)  # cards and backgrounds, already on the palette
parts = ImageCache(10 * MEGABYTE)  # icons, symbols and scenery
lettering = ImageCache(3 * MEGABYTE)  # lines of text
