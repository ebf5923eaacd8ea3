import asyncio

from bot.store.displays import SAVES_QUEUED, Display
from bot.tables.model import Person


async def test_a_change_waits_behind_only_a_few_of_many_boards(backend):
    table, store = await backend.table([Person(1, "Astrid"), Person(2, "Bjorn")]), backend.store
    async with store.database.transaction():
        saves = [asyncio.create_task(store.displays.save(table.id, Display())) for _ in range(40)]
        change = asyncio.create_task(store.database.write("UPDATE tables SET shown = shown"))
        await asyncio.sleep(0)
    await change
    assert sum(save.done() for save in saves) <= SAVES_QUEUED
    await asyncio.gather(*saves)
