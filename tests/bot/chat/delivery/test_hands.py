"""Hands by DM, and keeping them secret."""

import logging
import re

import pytest

from harness.simulated import DEEDS, labels_of, text_of
from tests.support.positions import player


def dm_requests(world, someone):
    return world.requests(path=f"/channels/{someone.dm.id}/")


def close_dms(world, someone):
    world.fail("*", f"/channels/{someone.dm.id}/*", 403, code=50007, times=None)


async def test_a_hand_is_edited_only_when_its_cards_change(world):
    first, second, third = await world.game(3)
    await world.arrange(hand=["attack", "raven"])
    before = [len(dm_requests(world, someone)) for someone in (first, second, third)]
    await first.command("play", card="attack", target=third.name)
    after = [len(dm_requests(world, someone)) for someone in (first, second, third)]
    assert [now - then for now, then in zip(after, before, strict=True)] == [1, 0, 0]
    [hand] = first.dms
    assert hand.attachments[0].description == "Your hand has 1 card. Raven"


async def test_a_dm_leaves_out_what_it_does_not_keep_current(world):
    first, _ = await world.game(2)
    await first.command("settings", text_mode=True)
    before = len(dm_requests(world, first))
    await first.command("activate", card="harbour")
    assert len(dm_requests(world, first)) == before
    assert "You have" not in text_of(first.dms[0])
    assert "You have" in await first.says("hand")


@pytest.mark.parametrize("from_the_start", [True, False])
async def test_closed_dms_are_told_once_and_not_retried(world, from_the_start):
    host, shy = await world.lobby(2)
    if from_the_start:
        close_dms(world, shy)
    await host.command("start")
    close_dms(world, shy)
    before = len(dm_requests(world, shy))
    await world.play_on(moves=6)
    await world.restart()
    await world.play_on(moves=4)
    assert (await host.history()).count("I cannot DM you") == 1
    assert len(dm_requests(world, shy)) - before == (0 if from_the_start else 1)

    hand = await shy.command("hand")
    assert hand.attachments
    world.mend()
    await shy.press(hand, "Try my DMs again")
    assert len(shy.dms) == 1


async def refuse_dms_until_told(world, someone):
    """`someone` is to move, and discards. Discord refuses their new hand until the bot gives up."""
    await world.arrange(hand=["attack", "raven"])
    world.fail("*", f"/channels/{someone.dm.id}/*", 403, code=50013, times=None)
    await someone.command("discard", card="attack")
    await world.wait(5)
    assert "I cannot DM you" in await someone.history()


def hand_in_dm(someone):
    [hand] = someone.dms
    return hand.attachments[0].description


async def test_a_hand_that_discord_refused_for_a_while_arrives_with_a_later_move(world):
    first, second = await world.game(2)
    await refuse_dms_until_told(world, first)
    world.mend()
    await world.wait(10)
    assert "Attack" in hand_in_dm(first)
    await second.command("activate", card="harbour")
    assert hand_in_dm(first) == "Your hand has 1 card. Raven"


async def test_a_refused_hand_is_put_right_when_the_game_ends(world):
    first, second = await world.game(2)
    await refuse_dms_until_told(world, first)
    world.mend()
    await second.press(await second.command("leave"), "Resign")
    assert "This game is over" in text_of(first.dms[0])


async def test_a_dm_that_discord_goes_on_refusing_is_tried_ever_more_rarely(world):
    first, _ = await world.game(2)
    await refuse_dms_until_told(world, first)
    tries = []
    for seconds in (0, 11, 11, 121):
        await world.wait(seconds)
        before = len(dm_requests(world, first))
        await world.play_on(moves=1)
        tries.append(len(dm_requests(world, first)) - before)
    assert tries == [0, 1, 0, 1]
    assert (await first.history()).count("I cannot DM you") == 1


async def test_each_hand_names_its_table_and_acts_on_it_alone(world):
    people = [world.person("Astrid"), world.person("Bahram")]
    channels = [world.guild.create_text_channel(name) for name in "abc"]
    movers = [(await world.game(people, channel))[0] for channel in channels]
    [hand] = [dm for dm in movers[1].dms if f"/{channels[1].id}" in dm.content]
    assert len(movers[1].dms) == 3
    await world.move_by_tapping(movers[1], await movers[1].press(hand, "My turn"))
    assert [(await world.table(channel)).move_number for channel in channels] == [0, 1, 0]
    assert len(world.requests("POST", "/users/@me/channels")) == 2

    listing = await people[0].says("games")
    assert all(f"/{channel.id}" in listing for channel in channels)
    assert listing.count("turn") == 3


async def test_a_command_in_a_dm_acts_on_the_only_game(world):
    first, _ = await world.game(2)
    await first.command("activate", first.dm, card="harbour")
    assert "activated Harbour" in world.log()


async def test_an_onlooker_and_the_log_learn_no_secret(world, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    first, _ = await world.game(2)
    await world.arrange(hand=["hoard"], deck=["village"] * 9, others=[player(hand=["merchant"])])
    await first.command("activate", card="harbour")
    table, spy = await world.table(), world.person("Spy")

    seen = []
    for deed in DEEDS:
        assert await spy.suggestions(deed) == {}
        replies = {await spy.says(deed, card=card) for card in ("hoard", "merchant", "raven", "x")}
        assert replies == {await spy.says("pass")}
    for label in labels_of(world.board()):
        seen.append(await spy.press(world.board(), label))
    for name in ("hand", "board", "table", "games", "join", "leave", "start", "pause", "end"):
        seen.append(await spy.command(name))
    await spy.command("settings", text_mode=True)
    seen += [await spy.command("board"), await spy.command("hand"), *world.messages()]

    alts = [attachment.description for message in seen for attachment in message.attachments]
    everything = "\n".join([*map(text_of, seen), *alts, caplog.text, repr(table), repr(table.game)])
    assert f"{table.location}: move 0" in caplog.text
    assert not re.search(f"hoard|merchant|village|{table.seed[:12]}", everything, re.IGNORECASE)
    assert await world.table() == table


ODD_NAMES = [
    ("@everyone", "@\u200beveryone"),
    ("**_x_**", r"\*\*\_x\_\*\*"),
    ("https://evil.example", "https:\u200b//evil.\u200bexample"),
    ("<@1> [a](b)", "\\<@\u200b1\\> \\[a\\](b)"),
    ("# big", r"\# big"),
    ("🐉🐉", "🐉🐉"),
    ("Ｗ" * 32, "W" * 32),
    ("ﷺ" * 32, "\u2068صلى الله عليه وسلمصلى الله عليه\u2069"),
    ("\u202eevil\u2066", "evil"),
    ("\u200b\u3164", "Player {}"),
    ("'); DROP TABLE tables;--", "'); DROP TABLE tables;--"),
]


async def test_a_name_stays_plain_text_and_pings_nobody(world):
    odd, plain = world.person("🐉"), world.person("Plain")  # no better username to fall back on
    seat = (await world.game([odd, plain])).index(odd)
    for name, shown in ODD_NAMES:
        await world.arrange()
        if await world.mover() is plain:
            await plain.command("activate", card="harbour")
        await world.rename(odd, name)
        await odd.command("activate", card="harbour")
        line = f"\n{shown.format(seat + 1)} activated Harbour"
        assert line in f"\n{world.board().content}", name
        assert world.pinged() == [plain], name
        assert not world.board().mention_everyone, name


async def test_a_persons_language_is_theirs_and_the_tables_is_everyones(world):
    first, second = await world.game(2)
    await first.command("settings", language="fa")
    assert "دست تو" in text_of(first.dms[0])
    assert "Your hand" in text_of(second.dms[0])
    assert "با فعال کردن «بندر»" in await first.says("activate", card="بندر")
    assert "activated Harbour" in world.log()


async def test_a_servers_default_language_is_its_managers_to_set(world):
    astrid, manager = world.person("Astrid"), world.person("Manager", manage_guild=True)
    assert "Only someone who can manage" in await astrid.says("settings", server_language="fa")
    await manager.pick(await manager.command("settings"), "فارسی", menu=2)
    await astrid.command("new")
    assert (await world.table()).language == "fa"


async def test_the_hosts_language_is_the_default_and_describes_the_commands(world):
    await world.restart(language="fa")
    group = world.env.bot.tree.get_command("nar")
    described = [group, *group.commands, *(p for c in group.commands for p in c.parameters)]
    assert all(re.search("[آ-ی]", each.description) for each in described)
    assert all(len(each.description) <= 100 for each in described)
    assert len(group.commands) <= 25
    await world.lobby(1)
    assert (await world.table()).language == "fa"
