"""Controls as typed records. An id holds all that its handler needs, and so outlives a restart.

It is `n2:verb:field:field…`. A posted id has to go on working, so a verb's fields never change,
except that one with a default may be added at the end.
"""

from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, dataclass_transform, get_type_hints

import msgspec
from msgspec import Meta

from bot.chat.screens.choices import action_for, key_of, target_of
from engine.rules.actions import Action, ActionKind, kind_of

PREFIX = "n2"
COPY_MARK = "~"  # what follows it only tells equal controls of one message apart

# Every field has a bounded type, from which a test works out the longest id.
RecordId = Annotated[str, Meta(pattern=r"^[0-9a-f]*\Z", max_length=12)]
Number = Annotated[int, Meta(ge=0, le=999_999)]
UserId = Annotated[int, Meta(ge=0, le=2**63 - 1)]
Word = Annotated[str, Meta(pattern=r"^[\w-]*\Z", max_length=32)]

KINDS: dict[str, type["Control"]] = {}  # by verb
FIELDS: dict[type["Control"], dict[str, Any]] = {}  # the types of their fields, in order


@dataclass_transform(frozen_default=True)
class Control:
    verb: ClassVar[str]

    def __init_subclass__(cls, verb: str | None = None) -> None:
        dataclass(frozen=True)(cls)
        hints = get_type_hints(cls, include_extras=True)
        FIELDS[cls] = {name: kind for name, kind in hints.items() if name != "verb"}
        if verb:
            if KINDS.setdefault(verb, cls) is not cls:
                raise ValueError(f"two controls have the verb {verb!r}")
            cls.verb = verb

    @property
    def id(self) -> str:
        values = (getattr(self, name) for name in FIELDS[type(self)])
        return ":".join([PREFIX, self.verb, *map(_written, values)])


class TableControl(Control):
    """Its table is loaded for its handler."""

    table: RecordId


class ManagerControl(Control):
    """It is refused to anyone who cannot manage the server when they use it."""


def parse(custom_id: str) -> Control | None:
    """None for anything that is not a control of this version of the bot."""
    prefix, _, rest = custom_id.partition(COPY_MARK)[0].partition(":")
    verb, *texts = rest.split(":")
    if prefix != PREFIX or verb not in KINDS:
        return None
    types = list(FIELDS[KINDS[verb]].values())[: len(texts)]
    try:
        return KINDS[verb](*(_read(text, kind) for text, kind in zip(texts, types, strict=True)))
    except (ValueError, TypeError, msgspec.ValidationError):
        return None


def _written(value: object) -> str:
    if isinstance(value, Action):
        target = target_of(value)
        return f"{kind_of(value)}.{key_of(value)}.{'' if target is None else target}"
    return str(int(value) if isinstance(value, bool) else value)


def _read(text: str, kind: Any) -> object:
    if kind != Action:
        return msgspec.convert(text, kind, strict=False)
    name, key, target = text.split(".")
    seat = msgspec.convert(target, Number, strict=False) if target else None
    return action_for(ActionKind(name), msgspec.convert(key, Word), seat)
