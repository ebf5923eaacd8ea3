"""Reaching Discord: through a proxy, over TLS, within its limits, and again after an outage."""

from bot.chat.connection.client import Connection

__all__ = ["Connection"]
