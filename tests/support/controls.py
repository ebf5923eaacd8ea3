"""Values for the fields of any control."""

from enum import Enum
from typing import Annotated, Literal, get_args, get_origin

from engine import Action, Activate


def longest(kind):
    """The value of a field's type that takes the most room. An unbounded type has none."""
    if kind == Action:
        return Activate("x" * 32, 3)
    if get_origin(kind) is Annotated:
        base, limits = get_args(kind)
        return limits.le if base is int else "a" * limits.max_length
    if get_origin(kind) is Literal:
        return max(get_args(kind), key=len)
    assert kind is bool or issubclass(kind, Enum), f"{kind} has no longest value"
    return True if kind is bool else max(kind, key=len)
