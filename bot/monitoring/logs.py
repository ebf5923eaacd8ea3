"""The log of `nar run`."""

import logging
import platform

from bot.version import version

log = logging.getLogger(__name__)


def start_log(level: int) -> None:
    """Log to standard error. The first line gives the version, whatever the level."""
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    log.info("Nar %s is starting, on Python %s", version(), platform.python_version())
    logging.getLogger("bot").setLevel(level)
    # The libraries' own debug lines quote SQL and requests, which hold seeds, hands and tokens.
    logging.getLogger().setLevel(max(level, logging.WARNING))
    # Its warnings quote the addresses of interactions, which hold their tokens.
    logging.getLogger("discord.webhook").setLevel(logging.ERROR)
