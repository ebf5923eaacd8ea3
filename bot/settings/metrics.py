"""`NAR_METRICS`: the address at which the bot serves its figures to Prometheus."""

import re
from typing import NamedTuple

from bot.problem import Problem

LOOPBACK = "127.0.0.1"
_ADDRESS = re.compile(
    r"(?:http://)?(?:(?:(?P<host>(?:[a-z0-9_-]{1,63}+\.?){1,20}+)|\[(?P<ipv6>[0-9a-f:.]{2,45})\])?:)?"
    r"(?P<port>\d{1,5})(?:/|/metrics)?",
    re.IGNORECASE,
)


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def read_address(text: str) -> Address:
    """Raises `Problem`. With no host, only this machine can connect."""
    found = _ADDRESS.fullmatch(text)
    # Port 1 is refused because `NAR_METRICS=1` more likely means "on".
    if not found or not 1 < int(found["port"]) < 2**16:
        raise Problem(
            "NAR_METRICS must be a port, such as 9464, or HOST:PORT. "
            "To serve no metrics, leave it empty."
        )
    return Address(found["host"] or found["ipv6"] or LOOPBACK, int(found["port"]))
