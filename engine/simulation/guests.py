"""Anyone's own function as a player: it is given a `View`, and returns an `Action`."""

import pkgutil
import reprlib
import traceback
from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct

from engine.game.moves import refusal
from engine.game.views import View
from engine.rules.actions import Action


class GuestError(ValueError):
    """Says in one line what a guest did wrong."""


class Guest(Struct, frozen=True):
    """It is kept by name, so that each process of a simulation can load it."""

    value: str  # as in my_module:my_function

    def load(self) -> Callable[[View], object]:
        try:
            function = pkgutil.resolve_name(self.value)
        except (Exception, SystemExit) as error:
            raise GuestError(f"Cannot load {self.value}: {_described(error)}") from error
        if not callable(function):
            raise GuestError(f"{self.value} is not a function")
        return function  # type: ignore[no-any-return]

    def move(self, seen: View, game: int) -> Action:
        function, moment = self.load(), f"In round {seen.round} of game {game + 1}, {self.value}"
        try:
            answer = function(seen)
        except (Exception, SystemExit) as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            where = f"{Path(place.filename).name}, line {place.lineno}"
            raise GuestError(f"{moment} raised {_described(error)} ({where})") from error
        if (action := _as_action(answer)) is None:
            raise GuestError(f"{moment} returned {reprlib.repr(answer)}, which is not an action")
        if refused := refusal(seen, action):
            reason = refused.reason.replace("-", " ")
            raise GuestError(f"{moment} chose {action}, which is not legal: {reason}")
        return action


def _as_action(answer: object) -> Action | None:
    """An action's constructor takes anything, as in Buy("1"), so its fields are checked too."""
    if not isinstance(answer, Action):
        return None
    try:
        msgspec.convert(msgspec.to_builtins(answer), Action)
    except (msgspec.ValidationError, TypeError):
        return None
    return answer


def _described(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())[:300].removesuffix(":")
