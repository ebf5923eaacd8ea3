"""The one way to keep a message current: a lobby, a board, a hand or a tournament's standings.

A post is recorded before it is sent. If its answer never comes, or the bot is killed, the next
attempt looks for it in the channel's history, and only otherwise sends it again under its nonce.
"""

import secrets
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

import discord
from msgspec.structs import replace

from bot.chat.delivery.plainer import send_first_accepted
from bot.chat.delivery.transport import Transport
from bot.chat.screens.blocks import Screen, digest
from bot.store.displays import Announced, PendingPost, Post


@dataclass(frozen=True)
class LiveMessage:
    """Its methods update `post` as they go and raise `Undelivered`. Save it afterwards anyway."""

    transport: Transport
    about: object  # the table or tournament, as the log names it
    guild: int | None
    channel: int
    language: str
    post: Post
    save: Callable[[], Awaitable[None]]  # stores the record that `post` is part of
    notify: bool = False  # though it pings nobody

    async def recover(self, is_it: Callable[[discord.Message], bool]) -> None:
        """Adopt a message that arrived without being recorded. Call this first."""
        post = self.post
        if post.sending or post.restored:
            for message in await self.transport.find(self.guild, self.channel, is_it, post.message):
                _adopt(post, message)

    async def show(
        self,
        screen: Screen,
        picture: str,
        announced: Announced = Announced(),  # noqa: B008 - frozen
        *,
        pings: Sequence[int] | None = None,
        anew: bool = False,
        may_post: bool = True,
    ) -> None:
        """Edit the message if it is out of date, or post one in its place if `anew` or it is gone.

        `picture` is a digest that changes whenever the picture does. A new message notifies
        `pings`, by default the screen's.
        """
        post = self.post
        edited = not (may_post and (anew or post.sending)) and await self._edit(screen, picture)
        if may_post and not edited:
            repeated = post.sending is not None
            nonce = post.sending.nonce if post.sending else secrets.token_hex(12)
            post.sending = PendingPost(nonce, announced)
            await self.save()
            await self._post(screen if pings is None else replace(screen, pings=pings), nonce)
            if repeated:  # the nonce may have returned the first attempt, which can be out of date
                return await self.show(screen, picture, announced, pings=pings)
            post.text_digest, post.picture_digest = _text_digest(screen), picture
        post.announced = announced
        return await self._finish()

    async def remove(self) -> None:
        _adopt(self.post, None)
        await self._finish()

    async def _post(self, screen: Screen, nonce: str) -> None:
        async def send(form: Screen) -> None:
            message = await self.transport.post(self.channel, form, nonce, notify=self.notify)
            _adopt(self.post, message)
            self.post.plainer = form is not screen

        await send_first_accepted(screen, self.language, send, self.about)

    async def _edit(self, screen: Screen, picture: str) -> bool:
        """False if there is no message that can be edited."""
        post, message, text = self.post, self.post.message, _text_digest(screen)
        if message is None:
            return False
        if (text, picture) == (post.text_digest, post.picture_digest):
            return True
        has_picture = picture == post.picture_digest and not post.plainer

        async def send(form: Screen) -> bool:
            post.plainer = form is not screen
            keep = has_picture and not post.plainer
            # An edit can arrive though it seems to fail.
            post.text_digest, post.picture_digest = "", picture if keep else ""
            return await self.transport.edit(self.channel, message, form, keep_files=keep)

        if edited := await send_first_accepted(screen, self.language, send, self.about):
            post.text_digest, post.picture_digest = text, picture
        return edited

    async def _finish(self) -> None:
        self.post.sending, self.post.restored = None, False
        while self.post.outdated:
            await self.transport.delete(self.channel, self.post.outdated[0])
            del self.post.outdated[0]


def has_control_of(record_id: str, message: discord.Message) -> bool:
    rows = (row for row in message.components if isinstance(row, discord.ActionRow))
    return any(record_id in (item.custom_id or "") for row in rows for item in row.children)


def _adopt(post: Post, message: int | None) -> None:
    post.outdated += [post.message] if post.message else []
    post.announced = post.sending.announced if post.sending else post.announced
    post.message, post.sending = message, None
    post.doubt()


def _text_digest(screen: Screen) -> str:
    return digest(screen.text, screen.rows)
