"""Which handler answers which control."""

import inspect
from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar, overload

from bot.chat.interactions import released_ids
from bot.chat.interactions.context import Context
from bot.chat.screens import controls
from bot.chat.screens.blocks import Form, Reply
from bot.chat.screens.controls import Control

C = TypeVar("C", bound=Control)
Answer = Callable[[Context], Awaitable[Reply]]
Handler = Callable[[Context, C], Awaitable[Reply]]

handlers: dict[type[Control], Handler[Any]] = {}
forms: dict[type[Control], Callable[[Any], Form]] = {}


class handles(Generic[C]):
    """Makes a function answer a kind of control. It takes the control too, if it needs it."""

    def __init__(self, kind: type[C]) -> None:
        self._kind = kind

    @overload
    def __call__(self, handler: Handler[C]) -> Handler[C]: ...

    @overload
    def __call__(self, handler: Answer) -> Answer: ...

    def __call__(self, handler: Callable[..., Awaitable[Reply]]) -> Callable[..., Awaitable[Reply]]:
        takes_it = len(inspect.signature(handler).parameters) > 1
        handlers[self._kind] = handler if takes_it else lambda context, _: handler(context)
        return handler


def opens_form(kind: type[C]) -> Callable[[Callable[[C], Form]], Callable[[C], Form]]:
    """A form has to be the first answer, so it is made from the control alone."""

    def register(make: Callable[[C], Form]) -> Callable[[C], Form]:
        forms[kind] = make
        return make

    return register


def pressed(data: dict[str, Any]) -> Control | None:
    """The control in an interaction's data. Each option of a menu is a control of its own."""
    custom_id, chosen = data["custom_id"], data.get("values", ())
    if custom_id.startswith("nar:"):
        return controls.parse(released_ids.translate(custom_id, chosen))
    return controls.parse(chosen[0] if chosen else custom_id)
