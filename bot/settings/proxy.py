"""`NAR_PROXY`. No message quotes it, because any part of a mistyped one may be the password."""

import re
from urllib.parse import unquote

from msgspec import Struct

from bot.problem import Problem

# The password runs to the last @, so that it can be written as it is.
_PROXY = re.compile(
    r"(?>(?P<scheme>https?)://|(?!\w+://))(?:(?P<login>.*)@)?"
    r"(?P<host>(?:[\w-]{1,63}+\.?){1,20}+|\[[0-9a-f:.]++\]):(?P<port>\d{1,5})/?",
    re.IGNORECASE | re.ASCII,
)


class Proxy(Struct, frozen=True):
    address: str  # without the user and password
    user: str = ""
    password: str = ""

    def __repr__(self) -> str:
        return f"<Proxy at {self.address}>"


def read_proxy(text: str) -> Proxy:
    found = _PROXY.fullmatch(text) if text.isprintable() else None
    user, _, password = map(unquote, ((found and found["login"]) or "").partition(":"))
    if not found or not 0 < int(found["port"]) < 2**16 or ":" in user:
        raise Problem(
            "NAR_PROXY must be an HTTP proxy with its port, as in http://HOST:PORT or "
            "http://USER:PASSWORD@HOST:PORT. Most programs that offer SOCKS have an HTTP port too."
        )
    scheme = (found["scheme"] or "http").lower()
    return Proxy(f"{scheme}://{found['host']}:{found['port']}", user, password)
