"""The moves a player can make. Cards are named by id; seats and market slots count from 0."""

from enum import StrEnum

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


class Choose(_Action, frozen=True, tag="choose"):
    """Answer the question of the card just played or activated, with a card or an option."""

    card: str | None = None  # in the hand or in the discard pile, whichever was asked for
    option: int | None = None
    target: int | None = None


Action = Buy | Play | Discard | Activate | Pass | Choose


class ActionKind(StrEnum):
    BUY = "buy"
    PLAY = "play"
    DISCARD = "discard"
    ACTIVATE = "activate"
    PASS = "pass"
    CHOOSE = "choose"
    REST = "rest"


def kind_of(action: Action) -> ActionKind:
    return ActionKind(str(action.__struct_config__.tag))
