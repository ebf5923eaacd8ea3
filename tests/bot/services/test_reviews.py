"""Reviews wait their turn, and keep their work off the event loop."""

import asyncio

import pytest

from bot.services.reviews import Reviews
from bot.services.search import SearchPool
from bot.tables import turns
from engine import legal_actions
from tests.support.tables import game


@pytest.mark.slow
async def test_two_at_once_are_both_answered_and_the_second_is_told_that_it_waits(monkeypatch):
    table, people = game(2)
    while table.open:
        table = turns.move(table, people[table.game.to_move], legal_actions(table.game)[-1])
    monkeypatch.setattr("bot.services.search._lower_workers_priority", lambda: None)
    monkeypatch.setattr("bot.services.reviews._TURNS_SEARCHED", 1)
    monkeypatch.setattr("bot.services.reviews.apply", None)  # in this process, nothing may replay
    pool, waiting = SearchPool(1), []
    reviews = Reviews(None, pool)

    async def review(seat):
        async def say_so():
            waiting.append(seat)

        places = [n for n, event in enumerate(table.game.history) if event.seat == seat]
        return await reviews.review(table, people[seat].id, places, say_so)

    try:
        found = await asyncio.gather(review(0), review(1))
    finally:
        pool.close()
    assert waiting == [1]
    assert [
        {decision.seen.seat for decision, _ in each} - {seat} for seat, each in enumerate(found)
    ] == [set()] * 2
    assert any(found)
