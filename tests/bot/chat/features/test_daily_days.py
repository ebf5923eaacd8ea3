"""The daily deal around midnight, and sharing its result."""

from bot.tables import days
from bot.tables.model import DAY, HOUR, MINUTE
from harness.simulated import labels_of, open_moves, text_of
from tests.bot.chat.features.test_daily import attempt_of, play


async def down_over_midnight(world):
    now = world.env.now().timestamp()
    await world.wait(days.end_of(days.day_of(now)) - now - 5 * MINUTE)
    await world.restart(down_for=15 * MINUTE)
    await world.wait(20)


async def test_an_attempt_that_an_outage_cut_off_is_finished_afterwards(world, short_days):
    astrid, bahram = world.person("Astrid"), world.person("Bahram")
    await play(astrid, await astrid.command("daily"), moves=1)
    seed = (await attempt_of(world, astrid)).seed
    await down_over_midnight(world)
    assert "Yesterday" not in labels_of(await bahram.command("daily"))
    past = "n2:daily-past:2026-01-01"
    assert seed not in text_of(await bahram.use(world.post_controls(world.channel, past), past))

    panel = await astrid.command("daily")
    assert "more time to finish" in text_of(panel)
    result = await play(astrid, panel)
    assert "#1 of 1 on this server · 🔥 1-day streak" in text_of(result)
    assert "2-day streak" in text_of(await play(astrid, await astrid.press(result, "Daily deal")))
    await world.wait(HOUR)
    assert seed in text_of(await bahram.press(await bahram.command("daily"), "Yesterday"))


async def test_whoever_does_not_come_back_to_it_keeps_their_streak(world, short_days):
    astrid = world.person("Astrid")
    panel = await astrid.command("daily")
    await down_over_midnight(world)
    await world.wait(HOUR)
    refusal = text_of(await astrid.press(panel, open_moves(panel)[0]))
    assert "`/nar daily`" in refusal and "/nar new" not in refusal
    assert "2-day streak" in text_of(await play(astrid, await astrid.command("daily")))


async def test_a_result_is_shared_once_and_a_failed_share_can_be_tried_again(world, short_days):
    astrid = world.person("Astrid")
    await play(astrid, await astrid.command("daily"))
    results = [await astrid.command("daily") for _ in range(3)]
    world.fail("POST", "/webhooks/*", 403, 50013)
    for result, posted in zip(results, (0, 1, 1), strict=True):
        await astrid.member.click(result, label="Share")
        assert len(world.messages()) == posted
    assert "Shared" in labels_of(await astrid.command("daily"))

    await astrid.press(await astrid.command("forget"), "Delete my data")
    assert "Share" not in labels_of(await play(astrid, await astrid.command("daily")))


async def test_people_who_are_level_share_yesterdays_first_place(world, short_days):
    for someone in map(world.person, ("Astrid", "Bahram")):
        await play(someone, await someone.command("daily"))
    await world.restart(down_for=DAY)
    await world.wait(20)
    yesterday = await someone.press(await someone.command("daily"), "Yesterday")
    assert "One other person shares that place" in text_of(yesterday)
