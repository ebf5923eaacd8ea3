"""A failure to reach or enter Discord, as a message for the host."""

from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot.chat.connection.network import cause
from bot.problem import Problem
from bot.settings import Settings

PORTAL = "https://discord.com/developers/applications"
_TOKEN_REFUSED = 4004  # the gateway's close code
_PROXY_WANTS_A_LOGIN = 407
_FAILURES = (
    discord.LoginFailure,
    discord.ConnectionClosed,
    discord.HTTPException,
    discord.GatewayNotFound,
    discord.RateLimited,
    aiohttp.ClientError,
    OSError,
)


@contextmanager
def discord_explained(settings: Settings) -> Iterator[None]:
    try:
        yield
    except _FAILURES as error:
        raise _problem(error, settings) from error


def _problem(error: Exception, settings: Settings) -> Problem:
    status = error.status if isinstance(error, discord.HTTPException) else None
    code = error.code if isinstance(error, discord.ConnectionClosed) else None
    if isinstance(error, discord.LoginFailure) or status == 401 or code == _TOKEN_REFUSED:
        return Problem(
            f"Discord rejected the token in DISCORD_TOKEN. Reset it on the Bot page of {PORTAL} "
            "and put the new one in .env."
        )
    if settings.proxy and getattr(error, "status", None) == _PROXY_WANTS_A_LOGIN:
        return Problem(
            f"The proxy {settings.proxy.address} did not accept the user and password. "
            "Mend them in NAR_PROXY, as in http://USER:PASSWORD@HOST:PORT."
        )
    if isinstance(error, discord.RateLimited):
        advice = "Wait that long"
    elif isinstance(error, aiohttp.ClientConnectorCertificateError):
        advice = (
            "Check this machine's clock. If the network has a certificate authority of its own, "
            "name its file in SSL_CERT_FILE"
        )
    elif settings.proxy:
        advice = f"Check that the proxy in NAR_PROXY, {settings.proxy.address}, is working"
    else:
        advice = (
            "Check this machine's internet connection and https://discordstatus.com, or set "
            "NAR_PROXY if Discord is blocked here"
        )
    return Problem(
        f"Cannot reach Discord ({cause(error)}). {advice}, then try again.", passing=True
    )
