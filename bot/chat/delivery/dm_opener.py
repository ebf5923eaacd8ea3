"""Opening DMs slowly, because Discord bars a bot that opens many at once from opening any."""

from cachetools import LRUCache

from bot.chat.delivery.failures import DmsTooFast, DmsWithheld, Postponed
from bot.chat.delivery.transport import Transport
from bot.services.uptime import Uptime
from bot.tables.model import MINUTE

_AT_ONCE = 4  # after a quiet spell, so that one table's hands need not wait
_TOO_FAST_SECONDS = MINUTE
_WITHHELD_SECONDS = 5 * MINUTE
_MOST_WAITING = 10_000


class DmOpener:
    def __init__(self, transport: Transport, uptime: Uptime, per_second: float) -> None:
        self._transport = transport
        self._uptime = uptime
        self._gap = 1 / per_second
        self._turns = LRUCache[int, float](_MOST_WAITING)  # when each person's may be opened
        self._last_turn = self._withheld_until = 0.0

    async def open(self, user: int) -> int:
        """Returns the channel, or raises `Postponed` with the wait for this person's turn."""
        now = self._uptime.now()
        if now < self._withheld_until:
            raise DmsWithheld("Discord has just refused to open one")
        if user not in self._turns:
            self._last_turn = max(self._last_turn + self._gap, now - (_AT_ONCE - 1) * self._gap)
            self._turns[user] = self._last_turn
        if self._turns[user] > now:
            raise Postponed("other DMs are to be opened first", self._turns[user] - now)
        del self._turns[user]
        try:
            return await self._transport.open_dm(user)
        except DmsTooFast as refusal:
            refusal.retry_after = _TOO_FAST_SECONDS
            self._last_turn = now + _TOO_FAST_SECONDS
            self._turns.clear()
            raise
        except DmsWithheld:
            self._withheld_until = now + _WITHHELD_SECONDS
            raise
