"""Whatever goes wrong with an interaction, it is logged and its person is not left waiting."""

from itertools import product

import discord

from harness.simulated import text_of

SORRY = "something went wrong on my side"


def fail_once(monkeypatch, owner, name, *, after_it_is_done=False):
    real = getattr(owner, name)

    async def failing(*args, **kwargs):
        monkeypatch.setattr(owner, name, real)
        if after_it_is_done:
            await real(*args, **kwargs)
        raise KeyError("surprise")

    monkeypatch.setattr(owner, name, failing)


def broken(*_, **__):
    raise KeyError("surprise")


async def test_an_error_in_acknowledging_is_logged_and_told_and_changes_nothing(
    world, monkeypatch, logged_errors
):
    first, _ = await world.game(2)
    for typed, arrived in product([False, True], repeat=2):
        case = f"{typed=}, {arrived=}"
        with monkeypatch.context() as patch:
            fail_once(patch, discord.InteractionResponse, "defer", after_it_is_done=arrived)
            reply = await (first.command("activate", card="harbour") if typed else first.panel())
        assert SORRY in text_of(reply) and (await world.table()).move_number == 0, case
        assert "surprise" in str(logged_errors.pop().exc_info[1]), case


async def test_so_is_an_error_anywhere_else_around_a_handler(world, monkeypatch, logged_errors):
    first, _ = await world.game(2)
    for part in (
        "bot.chat.interactions.routing.pressed",
        "bot.chat.interactions.context.name_of",
        "bot.chat.interactions.dispatch.why_not_shown",
        "bot.chat.screens.payloads._layout_view",
    ):
        with monkeypatch.context() as patch:
            patch.setattr(part, broken)
            assert SORRY in text_of(await first.panel()), part
        assert "surprise" in str(logged_errors.pop().exc_info[1]), part


async def test_so_is_a_form_that_cannot_be_opened(world, monkeypatch, logged_errors):
    [host] = await world.lobby(1, language="fa")
    monkeypatch.setattr("bot.chat.screens.payloads.modal", broken)
    [cut] = [b for row in world.board().components for b in row.children if "cut" in b.custom_id]
    assert "مشکلی از سمت من" in text_of(await host.use(world.board(), cut.custom_id))
    logged_errors.pop()


async def test_a_reply_that_fails_once_does_not_leave_the_bot_thinking(world, caplog):
    world.fail("PATCH", "/webhooks/*", 403)
    assert SORRY in await world.person("Astrid").says("rules")
    assert "did not reach Discord: 403" in caplog.text
