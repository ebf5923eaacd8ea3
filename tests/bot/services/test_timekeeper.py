"""Deadlines that fall due at many tables together."""

import asyncio
from unittest.mock import AsyncMock, Mock

from bot.services.timekeeper import TABLES_AT_ONCE, Timekeeper
from bot.store.jobs import TableDue


async def test_only_a_few_are_attended_to_until_their_boards_have_been_shown():
    tables, shown = Mock(change=AsyncMock(return_value=Mock(open=False))), asyncio.Event()
    keeper = Timekeeper(tables, Mock(), Mock(), until_shown=lambda *_: shown.wait())
    jobs = asyncio.gather(*(keeper.attend(TableDue(str(number))) for number in range(100)))
    for _ in range(10):
        await asyncio.sleep(0)
    assert tables.change.await_count == TABLES_AT_ONCE
    shown.set()
    await jobs
    assert tables.change.await_count == 100
