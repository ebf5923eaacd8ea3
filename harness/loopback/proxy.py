"""An HTTP proxy with a password, in front of a loopback Discord that nothing else can reach."""

import asyncio
import base64
import socket
from contextlib import suppress
from typing import Self

import yarl


class Proxy:
    """`blocked` is a closed port, which only this proxy takes to mean the real one."""

    def __init__(self, discord_url: str, user: str, password: str) -> None:
        self.requests: list[str] = []  # the first line on each connection
        self._port = yarl.URL(discord_url).port
        self._login = base64.b64encode(f"{user}:{password}".encode())
        self._closed = socket.socket()
        self._tasks: set[asyncio.Task] = set()

    async def __aenter__(self) -> Self:
        self._closed.bind(("127.0.0.1", 0))
        self.blocked = f"127.0.0.1:{self._closed.getsockname()[1]}"
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.address = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        self._closed.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._tasks.add(asyncio.current_task())
        with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            head = await reader.readuntil(b"\r\n\r\n")
            self.requests.append(head.splitlines()[0].decode())
            if b"proxy-authorization: basic " + self._login.lower() not in head.lower():
                writer.write(b"HTTP/1.1 407 Who are you\r\nContent-Length: 0\r\n\r\n")
            else:
                back, onward = await asyncio.open_connection("127.0.0.1", self._port)
                if head.startswith(b"CONNECT"):
                    writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
                else:
                    onward.write(head)
                await asyncio.gather(_relay(reader, onward), _relay(back, writer))
        writer.close()


async def _relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    try:
        while data := await reader.read(65536):
            writer.write(data)
            await writer.drain()
    finally:
        writer.close()
