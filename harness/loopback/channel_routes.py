"""Routes for channels, threads, DMs and their messages."""

import time
from itertools import islice

from aiohttp import web

from harness.loopback import limits, wire
from harness.loopback.drafts import Draft, read_draft
from harness.loopback.errors import ApiError, Refusal
from harness.loopback.model import Channel, ChannelType, Json, Message, Permission
from harness.loopback.routing import Routes
from harness.loopback.world import World

NONCE_SECONDS = 120  # Discord promises "a few minutes"


class ChannelRoutes:
    def __init__(self, world: World) -> None:
        self._world = world

    def routes(self) -> Routes:
        return {
            "POST /users/@me/channels": self.open_dm,
            "GET /channels/{channel}": self.channel,
            "PATCH /channels/{channel}": self.edit_thread,
            "POST /channels/{channel}/threads": self.open_thread,
            "GET /channels/{channel}/messages": self.history,
            "POST /channels/{channel}/messages": self.send,
            "GET /channels/{channel}/messages/{message}": self.message,
            "PATCH /channels/{channel}/messages/{message}": self.edit,
            "DELETE /channels/{channel}/messages/{message}": self.delete,
        }

    async def open_dm(self, request: web.Request) -> Json:
        """Succeeds with DMs closed too: only sending finds that out."""
        user = self._world.users.get(int((await request.json())["recipient_id"]))
        if user is None:
            raise ApiError(Refusal.UNKNOWN_USER)
        if self._world.new_dms_refused:
            raise ApiError(self._world.new_dms_refused)
        return wire.channel(self._world.dm_with(user))

    async def channel(self, request: web.Request) -> Json:
        return wire.channel(self._channel(request))

    async def open_thread(self, request: web.Request) -> Json:
        body, parent = await request.json(), self._channel(request)
        if parent.type is not ChannelType.TEXT:
            raise ApiError(Refusal.WRONG_CHANNEL_TYPE)
        self._require(parent, Permission.CREATE_THREADS)
        limits.check_thread_name(body["name"])
        limits.require(body["type"] == ChannelType.THREAD, "the bot opens only public threads")
        return wire.channel(self._world.add_thread(parent, body["name"], self._world.bot))

    async def edit_thread(self, request: web.Request) -> Json:
        body, thread = await request.json(), self._channel(request)
        limits.require(thread.parent, "only threads can be edited here")
        archived, locked = body.get("archived", thread.archived), body.get("locked", thread.locked)
        if thread.archived and archived:
            raise ApiError(Refusal.THREAD_ARCHIVED)
        if thread.locked or locked or (archived and thread.owner is not self._world.bot):
            self._require(thread, Permission.MANAGE_THREADS)
        self._require(thread, Permission.SEND_IN_THREADS)
        self._world.set_thread(thread, archived=archived, locked=locked)
        return wire.channel(thread)

    async def history(self, request: web.Request) -> list[Json]:
        """Newest first, and empty rather than refused for a bot that may not read it."""
        channel, query = self._channel(request), request.query
        limit = int(query.get("limit", 50))
        limits.require(1 <= limit <= 100, "limit must be 1 to 100")
        if not self._allowed(channel, Permission.READ_HISTORY):
            return []
        if "after" in query:
            page = [key for key in channel.messages if key > int(query["after"])][:limit][::-1]
        else:
            before = int(query.get("before", 1 << 64))
            page = list(islice((key for key in reversed(channel.messages) if key < before), limit))
        return [wire.message(channel.messages[key]) for key in page]

    async def message(self, request: web.Request) -> Json:
        message = self._message(request)
        self._require(message.channel, Permission.READ_HISTORY)
        return wire.message(message)

    async def send(self, request: web.Request) -> Json:
        draft, channel = await read_draft(request), self._channel(request)
        if channel.type is ChannelType.DM and channel.owner and not channel.owner.dms_open:
            raise ApiError(Refusal.CANNOT_DM)
        self._require(channel, Permission.SEND_IN_THREADS if channel.parent else Permission.SEND)
        self._require_for_content(channel, draft)
        if channel.locked and not self._allowed(channel, Permission.MANAGE_THREADS):
            raise ApiError(Refusal.THREAD_ARCHIVED if channel.archived else Refusal.THREAD_LOCKED)
        message = draft.as_message(channel, self._world.bot)
        nonce = draft.body.get("nonce")
        if nonce is None:
            return wire.message(self._post(message))
        first = self._first_with(str(nonce), message)
        if first is message or not draft.body.get("enforce_nonce"):
            first = self._post(message)
        return wire.message(first) | {"nonce": nonce}

    async def edit(self, request: web.Request) -> Json:
        draft, message = await read_draft(request), self._message(request)
        if message.author is not self._world.bot:
            raise ApiError(Refusal.ANOTHER_AUTHOR)
        if message.channel.archived:
            raise ApiError(Refusal.THREAD_ARCHIVED)
        if message.channel.locked and not self._allowed(message.channel, Permission.MANAGE_THREADS):
            raise ApiError(Refusal.THREAD_LOCKED)
        self._require_for_content(message.channel, draft)
        draft.apply_to(message)
        message.channel.notify()
        return wire.message(message)

    async def delete(self, request: web.Request) -> None:
        message = self._message(request)
        if message.author is not self._world.bot:
            raise ApiError(Refusal.MISSING_PERMISSIONS)
        self._world.delete_message(message)

    def _post(self, message: Message) -> Message:
        if message.channel.archived:
            self._world.set_thread(message.channel, archived=False, locked=message.channel.locked)
        return self._world.post(message)

    def _first_with(self, nonce: str, message: Message) -> Message:
        """The earliest recent message with this nonce, which may be this one."""
        now, nonces = time.monotonic(), self._world.nonces
        while nonces and next(iter(nonces.values()))[0] <= now - NONCE_SECONDS:
            nonces.popitem(last=False)
        return nonces.setdefault(nonce, (now, message))[1]

    def _channel(self, request: web.Request) -> Channel:
        channel = self._world.channels.get(int(request.match_info["channel"]))
        if channel is None:
            raise ApiError(Refusal.UNKNOWN_CHANNEL)
        removed = channel.guild and not channel.guild.has_bot
        needed = Permission.CONNECT if channel.type is ChannelType.VOICE else Permission.VIEW
        if removed or not channel.admits(self._world.bot) or not self._allowed(channel, needed):
            raise ApiError(Refusal.MISSING_ACCESS)
        if channel.guild and channel.guild.unavailable:
            raise ApiError(Refusal.UNAVAILABLE)
        return channel

    def _message(self, request: web.Request) -> Message:
        message = self._channel(request).messages.get(int(request.match_info["message"]))
        if message is None:
            raise ApiError(Refusal.UNKNOWN_MESSAGE)
        return message

    def _allowed(self, channel: Channel, permission: Permission) -> bool:
        return permission in channel.permissions_of(self._world.bot)

    def _require(self, channel: Channel, permission: Permission) -> None:
        if not self._allowed(channel, permission):
            raise ApiError(Refusal.MISSING_PERMISSIONS)

    def _require_for_content(self, channel: Channel, draft: Draft) -> None:
        if draft.uploads:
            self._require(channel, Permission.ATTACH)
        if draft.body.get("embeds"):
            self._require(channel, Permission.EMBED)
