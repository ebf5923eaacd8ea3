"""The gateway websocket: sessions that identify, resume and receive events."""

import asyncio
import json
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from aiohttp import WSMsgType, web

from harness.loopback import wire
from harness.loopback.model import Guild, Json, User, Watched, new_id

_HEARTBEAT_MILLISECONDS = 41_250
_EVENTS_KEPT_FOR_RESUMING = 1000
_GUILDS_INTENT = 1 << 0
_PRIVILEGED_INTENTS = 1 << 1 | 1 << 8 | 1 << 15  # members, presences, message content
_UNKNOWN_ERROR, _TOKEN_REFUSED, _INTENTS_REFUSED = 4000, 4004, 4014
_SWITCHING_PROTOCOLS, _UNAVAILABLE = 101, 503

Outbox = asyncio.Queue[str]


class Op(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


@dataclass
class Session:
    intents: int
    outbox: Outbox | None  # None while it has no connection
    sequence: int = 0
    recent: deque[tuple[int, str]] = field(
        default_factory=lambda: deque(maxlen=_EVENTS_KEPT_FOR_RESUMING)
    )
    id: str = field(default_factory=lambda: str(new_id()))

    def dispatch(self, event: str, data: Json) -> None:
        if (
            event.startswith(("GUILD_", "CHANNEL_", "THREAD_"))
            and not self.intents & _GUILDS_INTENT
        ):
            return
        self.sequence += 1
        frame = json.dumps({"op": Op.DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append((self.sequence, frame))
        if self.outbox:
            self.outbox.put_nowait(frame)


class Gateway(Watched):
    """One shard, which is what Discord recommends to a bot in fewer than about 1,000 servers."""

    def __init__(self, bot: User, token: str, guilds: Mapping[int, Guild]) -> None:
        self.logins = 0
        self.attempts = 0  # connections asked for, whatever became of them
        self._turning_away: deque[int] = deque()  # an HTTP status for each of the next
        self._bot = bot
        self._token = token
        self._guilds = guilds
        self._session: Session | None = None
        self._sockets: set[web.WebSocketResponse] = set()
        self._transports: set[asyncio.Transport] = set()

    def dispatch(self, event: str, data: Json) -> None:
        """An event is kept for a session that resumes, and lost to one that starts afresh."""
        if self._session:
            self._session.dispatch(event, data)

    async def disconnect(self) -> None:
        """Drop every connection, in the way that invites the bot to resume."""
        for socket in list(self._sockets):
            await socket.close(code=_UNKNOWN_ERROR)

    @property
    def connected(self) -> bool:
        return bool(self._session and self._session.outbox)

    def drop(self, *, end_session: bool = False) -> None:
        """Cut every connection with no closing frame. An ended session cannot be resumed."""
        for transport in self._transports:
            transport.abort()
        if end_session:
            self._session = None
        elif self._session:
            self._session.outbox = None

    def refuse(self, times: int = 1) -> None:
        """Answer the next attempts to connect with 503."""
        self._turning_away += [_UNAVAILABLE] * times

    def close_before_hello(self, times: int = 1) -> None:
        """Open the next sockets, after any that are to be refused, and close them unspoken."""
        self._turning_away += [_SWITCHING_PROTOCOLS] * times

    def recover(self) -> None:
        self._turning_away.clear()

    async def serve(self, request: web.Request) -> web.StreamResponse:
        self.attempts += 1
        self.notify()
        mishap = self._turning_away.popleft() if self._turning_away else None
        if mishap == _UNAVAILABLE:
            return web.Response(status=mishap)
        socket, outbox, transport = web.WebSocketResponse(), Outbox(), request.transport
        await socket.prepare(request)
        if mishap:
            await socket.close(code=_UNKNOWN_ERROR)
            return socket
        self._transports.add(transport)
        self._sockets.add(socket)
        sender = asyncio.create_task(_send_all(outbox, socket))
        _send(outbox, Op.HELLO, {"heartbeat_interval": _HEARTBEAT_MILLISECONDS})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT and (
                    code := self._receive(frame.json(), outbox, address(request))
                ):
                    await socket.close(code=code)
        finally:
            sender.cancel()
            self._sockets.discard(socket)
            self._transports.discard(transport)
            if self._session and self._session.outbox is outbox:
                self._session.outbox = None
        return socket

    def _receive(self, frame: Json, outbox: Outbox, url: str) -> int | None:
        """Returns a close code if the connection is refused."""
        op, data = frame["op"], frame["d"]
        if op in (Op.IDENTIFY, Op.RESUME) and data["token"] != self._token:
            return _TOKEN_REFUSED
        if op == Op.HEARTBEAT:
            _send(outbox, Op.HEARTBEAT_ACK, None)
        elif op == Op.RESUME:
            self._resume(data["session_id"], data["seq"], outbox)
        elif op == Op.IDENTIFY:
            if data["intents"] & _PRIVILEGED_INTENTS:
                return _INTENTS_REFUSED
            self._identify(Session(data["intents"], outbox), url)
        return None

    def _identify(self, session: Session, url: str) -> None:
        joined = [guild for guild in self._guilds.values() if guild.has_bot]
        ready = {
            "v": 10,
            "user": wire.user(self._bot),
            "application": {"id": str(self._bot.id), "flags": 0},
            "guilds": [{"id": str(guild.id), "unavailable": True} for guild in joined],
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": [0, 1],
        }
        session.dispatch("READY", ready)
        for guild in (guild for guild in joined if not guild.unavailable):
            available = wire.whole_guild(guild, self._bot) | {"unavailable": False}
            session.dispatch("GUILD_CREATE", available)
        self._session = session
        self.logins += 1
        self.notify()

    def _resume(self, session_id: str, seen: int, outbox: Outbox) -> None:
        session = self._session
        if not session or session.id != session_id or session.recent[0][0] > seen + 1:
            _send(outbox, Op.INVALID_SESSION, False)
            return
        for sequence, frame in session.recent:
            if sequence > seen:
                outbox.put_nowait(frame)
        session.outbox = outbox
        session.dispatch("RESUMED", {})
        self.notify()


def address(request: web.Request) -> str:
    return f"ws://{request.host}/gateway"


def _send(outbox: Outbox, op: Op, data: object) -> None:
    outbox.put_nowait(json.dumps({"op": op, "d": data}))


async def _send_all(outbox: Outbox, socket: web.WebSocketResponse) -> None:
    try:
        while True:
            await socket.send_str(await outbox.get())
    except ConnectionError:
        return  # the bot was killed; `serve` notices too
