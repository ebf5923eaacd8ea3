"""Posting an announcement: a message that is sent once and never edited."""

import logging
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial

from bot.chat.delivery.dm_opener import DmOpener
from bot.chat.delivery.failures import Barred, ChannelGone, DmsClosed, Undelivered
from bot.chat.delivery.plainer import send_first_accepted
from bot.chat.delivery.transport import Transport
from bot.chat.screens import markup
from bot.chat.screens.blocks import Screen, compose
from bot.services.uptime import Uptime
from bot.store.jobs import Announcement
from bot.tables.model import DAY, HOUR

log = logging.getLogger(__name__)

RETRY_SECONDS = 30


@dataclass(frozen=True)
class Announcements:
    transport: Transport
    dms: DmOpener
    uptime: Uptime

    def job(
        self, channel: int, language: str, lines: Iterable[str], pings: Sequence[int] = ()
    ) -> Announcement:
        """Return a job to store with the change that it tells of.

        With `NO_CHANNEL`, it goes by DM to the one person in `pings`.
        """
        text, nonce = compose(markup.for_messages(language), lines), secrets.token_hex(12)
        return Announcement(channel, language, text, tuple(pings), nonce, self.uptime.now())

    async def post(self, job: Announcement) -> float | None:
        """Return when to try again, if Discord has not taken it. After a day it is dropped."""
        if self.uptime.now() > job.made_at + DAY:
            return None
        try:
            channel = job.channel or await self.dms.open(job.pings[0])
            send = partial(self.transport.post, channel, nonce=job.nonce)
            screen = Screen(job.text, pings=job.pings)
            await send_first_accepted(screen, job.language, send, "An announcement")
        except (ChannelGone, DmsClosed):
            return None
        except Undelivered as failure:
            log.warning("An announcement could not be posted yet: %s", failure)
            wait = HOUR if isinstance(failure, Barred) else RETRY_SECONDS
            return self.uptime.now() + max(wait, failure.retry_after)
        return None
