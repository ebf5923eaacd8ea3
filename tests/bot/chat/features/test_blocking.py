"""`/nar-admin block` and `unblock`."""

import logging
from unittest import mock

import pytest

from bot.services.blocking import Blocking
from bot.store.database import Unavailable
from bot.tables import days
from harness.simulated import labels_of, text_of
from tests.support.tournaments import TournamentDriver

KEPT_OUT = "A moderator has blocked you"


@pytest.fixture
def moderator(world):
    return world.person("Mod", manage_guild=True)


async def block(moderator, someone):
    question = await moderator.admin("block", member=someone.user)
    return text_of(await moderator.press(question, "Block"))


async def test_a_block_forfeits_their_games_and_closes_every_way_back_in(world, moderator, caplog):
    caplog.set_level(logging.INFO)
    cup, side = TournamentDriver(world), world.guild.create_text_channel("side")
    free = world.guild.create_text_channel("free")
    rogue, rival = await world.game(rated=True, cards="saga")
    await world.lobby([rival, rogue], side)
    await cup.command(rival, "new", side)
    question = await moderator.admin("block", member=rogue.member)
    assert "tables: 2, tournaments: 0" in text_of(question) and await world.table()
    assert labels_of(question) == ["Block", "Cancel"]
    assert "is blocked" in text_of(await moderator.press(question, "Block"))

    assert f"It counts as a win for {rival.name}" in world.log()
    assert (await world.table(side)).owners == [rival.id]
    for channel in (world.channel, side):
        assert f"Mod, a moderator, blocked <@{rogue.id}>" in world.log(channel)
    assert "Mod, a moderator of Midgard, blocked you" in text_of(rogue.dms[-1])
    assert "a moderator blocked a person" in caplog.text and rogue.name not in caplog.text
    assert rogue.name not in await rival.says("leaderboard")

    [result] = [m for m in world.messages() if "Rematch" in labels_of(m)]
    ways = {
        "new": lambda: rogue.command("new", free),
        "solo": lambda: rogue.command("new", free, solo=True, thread=True),
        "challenge": lambda: rogue.command("new", free, opponent=rival.member),
        "join": lambda: rogue.command("join", side),
        "posted button": lambda: rogue.press(world.messages(side)[0], "Join"),
        "rematch": lambda: rogue.press(result, "Rematch"),
        "daily": lambda: rogue.command("daily"),
        "new tournament": lambda: cup.command(rogue, "new", free),
        "sign-up": lambda: cup.command(rogue, "join", side),
    }
    for name, way in ways.items():
        assert KEPT_OUT in text_of(await way()), name
    assert "is blocked on this server" in await rival.says("new", free, opponent=rogue.member)
    assert world.messages(free) == []
    await rogue.command("new", rogue.dm)
    assert await world.table(rogue.dm)

    assert "can play here again" in text_of(await moderator.admin("unblock", member=rogue.member))
    assert "Mod, a moderator of Midgard, unblocked you" in text_of(rogue.dms[-1])
    assert rogue.name in await rival.says("leaderboard")
    await rogue.command("join", side)
    assert rogue.id in (await world.table(side)).owners


async def test_forgetting_and_a_restart_lift_nothing(world, moderator):
    rogue, _ = await world.game()
    await block(moderator, rogue)
    assert KEPT_OUT in await rogue.says("join")
    await rogue.use(world.post_controls(world.channel, "n2:forget"), "n2:forget")
    assert str(rogue.id) not in world.stored() and rogue.name not in world.stored()
    await world.restart()
    assert KEPT_OUT in await rogue.says("join")
    await moderator.admin("unblock", member=rogue.member)
    await rogue.command("join")
    assert rogue.id in (await world.table()).owners


async def test_a_rematch_neither_seats_nor_pings_a_blocked_player(world, moderator):
    rogue, rival = await world.game()
    await world.play_out()
    await block(moderator, rogue)
    await rival.press(world.board(), "Rematch")
    assert (await world.table()).owners == [rival.id] and world.pinged() == []


async def test_a_block_that_was_cut_short_is_finished_at_the_next_start(world, moderator):
    cup = TournamentDriver(world)
    organiser, heir, *_ = await cup.start(4)
    [(thread, people)] = [each for each in await cup.playing() if organiser in each[1]]
    [opponent] = set(people) - {organiser}
    with mock.patch.object(Blocking, "take_out", side_effect=Unavailable("store-locked")):
        await block(moderator, organiser)
        assert await world.table(thread)
        await world.stop()
    await world.restart()
    await world.wait(5)

    tournament = await cup.tournament()
    assert tournament.entrants[0].out and tournament.organiser.id == heir.id
    assert await cup.points(organiser, opponent) == [0, 6]
    for channel in (world.channel, thread):
        assert world.log(channel).count("Mod, a moderator, blocked") == 1


async def test_a_question_is_no_use_to_someone_who_has_lost_the_permission(world, moderator):
    rogue = world.person("Rogue")
    question = await moderator.admin("block", member=rogue.member)
    await world.take_roles(moderator)
    assert "manage the server" in text_of(await moderator.press(question, "Block"))
    assert not await world.app.store.blocks.has(world.guild.id, rogue.id)


async def test_what_cannot_be_blocked_or_unblocked(world, moderator):
    rival, gone = world.person("Rival"), world.person("Gone")
    bot = world.env.create_user("Robot", bot=True)
    await world.game([moderator, rival], rated=True, cards="saga")
    for member, why in (
        (moderator.member, "other than yourself"),
        (bot, "other than yourself"),
        (rival.member, "Ask another moderator"),
    ):
        assert why in text_of(await moderator.admin("block", member=member))
    posted = world.post_controls(world.channel, control := f"n2:block:{rival.id}")
    assert "Ask another moderator" in text_of(await moderator.use(posted, control))
    assert "is not blocked" in text_of(await moderator.admin("unblock", member=rival.member))

    world.env.backend.remove_member(world.guild.id, gone.id)
    assert "is blocked" in await block(moderator, gone)
    assert "already blocked" in text_of(await moderator.admin("block", member=gone.user))


async def test_a_daily_result_from_before_the_block_cannot_be_shared(world, moderator):
    rogue, today = world.person("Rogue"), days.day_of(world.env.now().timestamp())
    await rogue.command("daily")
    daily = world.app.store.daily
    await daily.finish((await daily.attempt(rogue.id, today)).table_id, 5)
    posted = world.post_controls(world.channel, share := f"n2:daily-share:{today}")
    await block(moderator, rogue)
    assert KEPT_OUT in text_of(await rogue.use(posted, share))
    assert world.messages() == [posted]
