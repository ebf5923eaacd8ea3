"""Discord may refuse any picture or text. A message then goes in the next plainer of its forms."""

import logging
from collections.abc import Awaitable, Callable, Iterator
from typing import TypeVar, cast

from msgspec.structs import replace

from bot.chat.delivery.failures import ContentRefused
from bot.chat.screens import markup
from bot.chat.screens.blocks import Art, Block, Layout, Reply, Screen, Text, compose
from render.text.words import Words

log = logging.getLogger(__name__)

R = TypeVar("R", bound=Reply)
T = TypeVar("T")


async def send_first_accepted(
    reply: R, language: str, send: Callable[[R], Awaitable[T]], about: object
) -> T:
    """Raises `ContentRefused` if even the plainest form is refused. `about` is for the log."""
    refusal = None
    for form in _forms(reply, markup.for_messages(language)):
        if refusal:
            log.warning("%s: Discord refused a message (%s). A plainer form goes.", about, refusal)
        try:
            return await send(cast(R, form))
        except ContentRefused as error:
            refusal = error
    assert refusal is not None
    raise refusal


def _forms(reply: Reply, words: Words) -> Iterator[Reply]:
    """Discord does not say which part it refuses: the files go, then the text, then everything."""
    yield reply
    in_words = reply.plainer() if reply.plainer else _without_files(reply, words)
    if in_words != reply:
        yield in_words
    excuse = words("text-refused")
    bare = _saying(excuse, reply, words)
    yield bare
    if (buttons := _without_files(bare, words, described=False)) != bare:
        yield buttons
    if isinstance(buttons, Screen):
        yield replace(buttons, rows=())
    else:
        yield Layout([Text(compose(words, excuse))])


def _without_files(reply: Reply, words: Words, *, described: bool = True) -> Reply:
    """A picture gives way to its description."""

    def description(art: Art | None) -> list[str]:
        return [markup.escape(art.alt)] if art and described else []

    if isinstance(reply, Layout):
        blocks = [b for b in reply.blocks if described or not isinstance(b, Art)]
        return Layout(
            [Text(compose(words, description(b))) if isinstance(b, Art) else b for b in blocks]
        )
    added = description(reply.art) + [words("file-refused")] * bool(reply.documents)
    text = f"{reply.text}\n{compose(words, added)}" if added else reply.text
    return replace(reply, text=text, art=None, documents=())


def _saying(text: str, reply: Reply, words: Words) -> Reply:
    """With its files and controls, and still calling those whom it pings."""
    if isinstance(reply, Screen):
        calls = " ".join(map(markup.mention, reply.pings))
        art = reply.art and replace(reply.art, alt="🖼️")
        return replace(reply, text=compose(words, text, calls), art=art)
    pictures: list[Block] = [replace(b, alt="🖼️") for b in reply.blocks if isinstance(b, Art)]
    rows = [block for block in reply.blocks if not isinstance(block, Art | Text)]
    return Layout([*pictures, Text(compose(words, text)), *rows])
