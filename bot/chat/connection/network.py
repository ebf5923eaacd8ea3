"""The way out of this machine: whose certificates are trusted, and the host's proxy."""

import ssl
from functools import cache
from typing import Any

import aiohttp
import certifi

from bot.settings import Proxy


def connector() -> aiohttp.TCPConnector:
    return aiohttp.TCPConnector(limit=0, ssl=tls_context())


@cache
def tls_context() -> ssl.SSLContext:
    """The system's authorities and Mozilla's, since python.org's macOS build finds none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def proxy_options(proxy: Proxy | None) -> dict[str, Any]:
    """The password goes apart from the address, because aiohttp's errors quote the address."""
    if proxy is None:
        return {}
    login = aiohttp.BasicAuth(proxy.user, proxy.password, "utf-8") if proxy.user else None
    return {"proxy": proxy.address, "proxy_auth": login}


def cause(error: BaseException) -> str:
    """A failure in a few words, on one line."""
    return " ".join(str(error).split())[:200] or "no answer"
