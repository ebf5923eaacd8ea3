"""`Words`, which the public pictures take, under its public name."""

from render.text.words import Words

__all__ = ["Words"]
