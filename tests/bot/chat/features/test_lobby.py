"""Opening, joining, starting, leaving and ending."""

from msgspec.structs import replace

from bot.tables.model import Status
from harness.simulated import UNMETERED, labels_of, menus_of, text_of


async def test_the_lobby_explains_the_game_and_lists_who_sits(world):
    await world.lobby(2)
    [lobby] = world.messages()
    assert "**buy** a card" in text_of(lobby)
    assert "Astrid (host" in text_of(lobby)
    assert "- Bahram" in text_of(lobby)
    assert {"Join", "Leave", "Start"} <= set(labels_of(lobby))


async def test_a_channel_holds_one_table_and_others_hold_theirs(world):
    host, guest = await world.lobby(2)
    assert "already has a table" in await guest.says("new")
    other = world.guild.create_text_channel("docks")
    await guest.command("new", other)
    assert (await world.table(other)).host == guest.id
    assert (await world.table()).host == host.id


async def test_when_the_host_leaves_the_lobby_another_hosts_and_an_empty_one_closes(world):
    host, guest = await world.lobby(2)
    await host.command("leave")
    assert "Bahram (host" in text_of(world.board())
    await guest.press(world.board(), "Leave")
    assert await world.table() is None
    assert labels_of(world.board()) == []


async def test_the_host_removes_someone(world):
    host, guest, _ = await world.lobby(3)
    assert not menus_of(await guest.command("table"))
    await host.pick(await host.command("table"), "Bahram")
    assert "Bahram" not in text_of(world.board())
    assert "Cyrus" in text_of(world.board())
    assert "The host removed you" in await guest.says("join")


async def test_the_host_closes_the_lobby_after_being_asked(world):
    host, guest = await world.lobby(2)
    assert "Only the host, Astrid" in await guest.says("start")
    assert "Only the host" in await guest.says("end")
    question = await host.command("end")
    assert await world.table()
    await host.press(question, "Close the lobby")
    assert await world.table() is None


async def test_a_lobby_survives_a_restart(world):
    host, _ = await world.lobby(2)
    await world.restart()
    await host.press(world.board(), "Start")
    assert (await world.table()).status is Status.PLAYING


async def test_a_table_can_have_a_thread_of_its_own(world):
    host, guest = world.person("Astrid"), world.person("Bahram")
    reply = await host.says("new", thread=True)
    thread = world.thread()
    assert str(thread.id) in reply
    assert await world.table() is None
    await guest.command("join", thread)
    await host.command("start", thread)
    await world.play_on(channel=thread, moves=3)
    assert (await world.table(thread)).move_number >= 3


async def test_missing_permissions_are_named_before_a_lobby_opens(world):
    await world.deny_bot(attach_files=True, read_message_history=True)
    assert "Attach Files, Read Message History" in await world.person("Astrid").says("new")
    assert await world.table() is None


async def test_a_thread_needs_its_own_permission(world):
    await world.deny_bot(create_public_threads=True)
    assert "Create Public Threads" in await world.person("Astrid").says("new", thread=True)


async def test_ending_a_game_takes_a_majority(world):
    first, second, _ = await world.game(3)
    assert "Only its players" in await world.person("Onlooker").says("end")
    await first.press(await first.command("end"), "End the game")
    assert "1 of the 2 needed" in text_of(world.board())
    again = await first.press(world.board(), "Agree: End the game")
    assert "already counted" in text_of(again)
    await second.press(world.board(), "Agree: End the game")
    assert await world.table() is None
    assert "ended this game early" in text_of(world.board())


async def test_a_moderator_ends_a_game_alone(world):
    await world.game(2)
    moderator = world.person("Moderator", manage_channels=True)
    await moderator.press(await moderator.command("end"), "End the game")
    assert await world.table() is None


async def test_a_thread_that_discord_refuses_leaves_no_table_behind(world):
    world.fail("POST", "/channels/*/threads", 403, code=50013)
    astrid = world.person("Astrid")
    assert "would not open a thread" in await astrid.says("new", thread=True)
    assert "no seat anywhere" in await astrid.says("games")


async def test_a_thread_that_has_to_wait_opens_later_and_only_then_does_its_clock_start(world):
    world.fail("POST", "/channels/*/threads", 503, times=None)
    astrid = world.person("Astrid")
    assert "making new threads wait" in await astrid.says("new", thread=True)
    await world.restart()
    world.mend()
    await world.wait(30)
    assert len(world.channel.threads) == 1 and world.pinged(world.thread()) == [astrid]
    assert not (await world.table(world.thread())).stalled


async def test_leaving_a_game_asks_first(world):
    first, _ = await world.game(2)
    await first.press(await first.command("leave"), "Cancel")
    assert first.id in (await world.table()).owners
    await first.press(await first.command("leave"), "Leave the game")
    assert first.id not in (await world.table()).owners
    assert first.dms == []


async def test_limits_on_tables_are_refused_politely(world):
    await world.restart(limits=replace(UNMETERED, tables_per_person=1, tables_per_server=2))
    channels = [world.guild.create_text_channel(name) for name in "abc"]
    astrid, bahram, cyrus = map(world.person, ("Astrid", "Bahram", "Cyrus"))
    await astrid.command("new", channels[0])
    await bahram.command("new", channels[1])
    assert "which is the limit" in await astrid.says("join", channels[1])
    assert "This server has 2 open tables" in await cyrus.says("new", channels[2])


async def test_a_flood_of_commands_is_refused_but_autocomplete_never_counts(world):
    await world.restart(limits=replace(UNMETERED, commands_per_second=1e-6, command_burst=2))
    astrid = world.person("Astrid")
    for _ in range(5):
        assert await astrid.suggestions("card")
    replies = [await astrid.says("games") for _ in range(3)]
    assert ["too many commands" in reply for reply in replies] == [False, False, True]


async def test_a_thread_asked_for_inside_a_thread_opens_beside_it(world):
    await world.lobby(1, thread=True)
    await world.person("Bahram").command("new", world.thread(), thread=True)
    assert len(world.channel.threads) == 2 and await world.table(world.thread())
