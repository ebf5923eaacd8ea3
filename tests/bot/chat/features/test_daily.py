"""The daily deal."""

import hashlib
import re

from bot.tables import days
from bot.tables.model import DAY
from engine.cards.sets import DEFAULT_SET, builtin_cards
from engine.game.transcript import read_transcript, verify
from harness.simulated import labels_of, open_moves, text_of


async def attempt_of(world, someone):
    day = days.day_of(world.env.now().timestamp())
    return await world.app.store.tables.get(
        (await world.app.store.daily.attempt(someone.id, day)).table_id
    )


async def play(someone, panel, choice=0, moves=1000):
    """The same taps every time. Returns the last panel."""
    for _ in range(moves):
        if not (offered := open_moves(panel)):
            break
        panel = await someone.press(panel, offered[choice])
    return panel


async def test_everyone_gets_the_same_deal_first_move_and_replies_privately(world):
    people = [world.person("Astrid"), world.person("Bahram")]
    for someone in people:
        panel = await someone.command("daily")
        assert "Your turn" in text_of(panel) and panel.attachments
        assert f"<t:{days.end_of(days.day_of(world.env.now().timestamp()))}:R>" in text_of(panel)
        assert "Fair-shuffle commitment" in text_of(panel)
        panel = await play(someone, panel, moves=4)
        assert not {"Yesterday", "Hint", "Take back"} & set(labels_of(panel))
    one, other = [await attempt_of(world, someone) for someone in people]
    assert one.game == other.game and one.id != other.id and one.seats[0].user == people[0].id
    assert one.cards == builtin_cards(DEFAULT_SET) and world.messages() == people[0].dms == []
    assert "Hints are off" in await people[0].says("hint", people[0].dm)


async def test_a_command_in_a_dm_means_ones_other_game_and_never_the_daily_deal(world):
    first, second = await world.game(2)
    for someone in (first, second):
        await someone.command("daily")
    assert f"It is {first.name}'s turn" in await second.says("activate", second.dm, card="harbour")
    await first.command("activate", first.dm, card="harbour")
    assert [(await attempt_of(world, p)).log_length for p in (first, second)] == [0, 0]
    assert (await world.table()).log_length == 1


async def test_two_peoples_days_across_midnight(world, short_days):
    astrid, bahram, cyrus = map(world.person, ("Astrid", "Bahram", "Cyrus"))
    promised = re.search("`([0-9a-f]{32})`", await astrid.says("daily"))[1]
    panel = await play(astrid, await astrid.command("daily"), moves=2)
    await world.restart()
    assert open_moves(await astrid.command("daily", astrid.dm)) == open_moves(panel)
    result = await play(astrid, panel)
    seed = (await attempt_of(world, astrid)).seed
    own, other = map(
        int, re.search(r"You scored (\d+), and the computer (\d+)", text_of(result)).groups()
    )
    assert "#1 of 1 on this server · 🔥 1-day streak" in text_of(result)
    assert f"{abs(own - other)} point" in text_of(result) or own == other
    assert "of 2 on this server" in text_of(await play(bahram, await bahram.command("daily"), -1))
    assert not open_moves(await astrid.command("daily"))
    assert (await cyrus.says("leaderboard", ranking="daily")).count("\n#") == 2
    unfinished = await play(cyrus, await cyrus.command("daily"), moves=1)
    review = await astrid.press(result, "History")
    assert seed not in text_of(result) + text_of(review)
    replay = f"n2:replay:{(await attempt_of(world, astrid)).id}"
    assert "once its day is over" in text_of(
        await astrid.use(world.post_controls(world.channel, replay), replay)
    )

    await world.wait(DAY + 1)
    assert "`/nar daily` opens" in text_of(await cyrus.press(unfinished, open_moves(unfinished)[0]))
    today = await astrid.command("daily")
    assert promised not in text_of(today) and (await attempt_of(world, astrid)).seed != seed
    yesterday = await astrid.press(today, "Yesterday")
    assert seed in text_of(yesterday) and "The best of the 2 here" in text_of(yesterday)
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest().startswith(promised)
    _, file = (await astrid.press(yesterday, "Replay the best game")).attachments
    assert verify(read_transcript(await file.read())).over
    assert "🔥 2-day streak" in text_of(await play(astrid, today))


async def test_a_game_that_outlasts_the_secrecy_of_its_seed_has_no_score(world, short_days):
    astrid = world.person("Astrid")
    panel = await astrid.command("daily")
    now = world.env.now().timestamp()
    await world.app.store.daily.close(days.day_of(now), now - 1)
    assert "has no score" in text_of(await play(astrid, panel))


async def test_one_attempt_serves_every_server_and_its_line_gives_nothing_away(
    world, short_days, caplog
):
    astrid = world.person("Astrid")
    await play(astrid, await astrid.command("daily", astrid.dm))
    result = await astrid.command("daily")
    assert "#1 of 1 on this server" in text_of(result)
    with world.refusing(lambda _, body, files: "played the daily deal" in body):
        await astrid.member.click(result, label="Share")
    assert re.search(r"\(.*server.*channel.*\): a shared line did not reach", caplog.text)
    await astrid.member.click(await astrid.command("daily"), label="Share")
    [line] = world.messages()
    assert re.match(r"📅 Astrid played the daily deal of 2026-01-01: .* #1 of 1", text_of(line))
    assert not any(card.name["en"] in text_of(line) for card in builtin_cards(DEFAULT_SET).cards)
    assert "Shared" in labels_of(astrid.private_messages()[-1])


async def test_forgetting_keeps_only_a_keyed_hash_and_only_until_midnight(world, short_days):
    astrid = world.person("Astrid")
    await play(astrid, await astrid.command("daily"))
    await astrid.press(await astrid.command("forget"), "Delete my data")
    assert "Astrid" not in world.stored() and str(astrid.id) not in world.stored()
    assert world.stored().count('INTO "daily_forgotten"') == 1
    again = await astrid.command("daily")
    assert "this one is not ranked" in text_of(again) and "not ranked" in text_of(
        await play(astrid, again)
    )
    assert "Nobody here has finished" in await astrid.says("leaderboard", ranking="daily")
    await world.wait(DAY + 1)
    assert 'INTO "daily_forgotten"' not in world.stored()
    assert "not ranked" not in await astrid.says("daily")


async def test_a_servers_rankings_go_with_the_server_and_old_days_go_by_themselves(
    world, short_days
):
    astrid = world.person("Astrid")
    await play(astrid, await astrid.command("daily"))
    seed = (await attempt_of(world, astrid)).seed
    await world.remove_bot()
    await world.restart(down_for=31 * DAY)
    await world.wait(60)
    assert str(world.guild.id) not in world.stored()
    assert seed not in world.stored() and "Astrid" not in world.stored()
