"""The moves a player can make. Cards are named by id; seats and market slots count from 0."""

from msgspec import Struct


class _Action(
    Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, tag_field="action"
):
    pass


class Buy(_Action, frozen=True, tag="buy"):
    slot: int


class Play(_Action, frozen=True, tag="play"):
    card: str
    target: int | None = None


class Discard(_Action, frozen=True, tag="discard"):
    card: str


class Activate(_Action, frozen=True, tag="activate"):
    card: str
    target: int | None = None


class Pass(_Action, frozen=True, tag="pass"):
    """Decline the extra actions and discards that remain."""


Action = Buy | Play | Discard | Activate | Pass
