"""Challenges, and finding a table to join or watch."""

import pytest

from bot.tables.model import DAY, HOUR, Status
from harness.simulated import labels_of, text_of


@pytest.fixture
def pair(world):
    return world.person("Astrid"), world.person("Bahram")


@pytest.mark.parametrize("how", ["button", "command"])
async def test_a_challenge_pings_once_keeps_its_seat_and_starts_on_acceptance(world, pair, how):
    astrid, bahram = pair
    await astrid.command("new", opponent=bahram.member)
    await astrid.command("board")
    await world.restart()
    assert world.pings() == [[bahram], []]
    other = world.person("Cyrus")
    assert "for Bahram alone" in await other.says("join")
    assert "Only whoever was challenged" in text_of(await other.press(world.board(), "Decline"))
    assert "starts when Bahram accepts" in await astrid.says("start")
    rated = f"n2:rated:{(await world.table()).id}:1"
    message = world.post_controls(world.guild.create_text_channel("docks"), rated)
    assert "starts when Bahram accepts" in text_of(await astrid.use(message, rated))
    await (bahram.press(world.board(), "Accept") if how == "button" else bahram.command("join"))
    assert (await world.table()).status is Status.PLAYING
    await world.play_out()
    await astrid.command("new", opponent=bahram.member)
    assert world.pinged() == [bahram]


@pytest.mark.parametrize("how", ["declined", "lapsed", "withdrawn", "left", "deleted", "forgotten"])
async def test_after_one_ends_unaccepted_that_days_challenges_ping_nobody(world, pair, how):
    (astrid, bahram), cyrus = pair, world.person("Cyrus")
    docks = world.guild.create_text_channel("docks")
    await astrid.command("new", docks, opponent=bahram.member)
    match how:
        case "declined":
            await bahram.press(world.board(docks), "Decline")
            assert "was declined" in world.log(docks)
        case "lapsed":
            await world.wait(HOUR + 1)
        case "withdrawn":
            await astrid.press(await astrid.command("end", docks), "Close the lobby")
        case "left":
            await astrid.command("leave", docks)
        case "deleted":
            await world.delete_channel(docks)
        case "forgotten":
            await bahram.press(await bahram.command("forget"), "Delete my data")
            assert str(bahram.id) not in world.stored() and "Bahram" not in world.stored()
    assert "pings nobody" in await astrid.says("new", opponent=cyrus.member)
    assert world.pinged() == [] and f"<@{cyrus.id}>" in world.board().content
    await cyrus.press(world.board(), "Decline")
    await world.restart(down_for=DAY)
    await astrid.command("new", opponent=cyrus.member)
    assert world.pinged() == [cyrus]


async def test_a_challenge_needs_another_person_and_a_server(world, pair):
    astrid, bahram = pair
    assert "another person" in await astrid.says("new", opponent=astrid.member)
    assert "cannot be `solo`" in await astrid.says("new", opponent=bahram.member, solo=True)
    assert await world.table() is None


async def test_games_lists_lobbies_volunteers_and_games_to_watch_that_the_asker_can_see(
    world, pair
):
    names = ("lobby", "full", "challenge", "vacancy", "running", "secret")
    lobby, full, challenge, vacancy, running, secret = map(world.guild.create_text_channel, names)
    await world.lobby(list(pair), lobby)
    await world.lobby(list(pair), full, computers=2)
    await pair[0].command("new", challenge, opponent=pair[1].member)
    for channel in (vacancy, running, secret):
        await world.game(list(pair), channel)
    await pair[0].press(await pair[0].command("leave", vacancy), "Leave the game")
    await world.hide(secret)

    def sections(text):
        parts = [part.partition("**") for part in text.split("\n**")[1:]]
        every = (lobby, full, challenge, vacancy, running, secret)
        return {title: [c for c in every if f"/{c.id} " in body] for title, _, body in parts}

    assert sections(await world.person("Asker").says("games")) == {
        "Lobbies with a free seat": [lobby],
        "Games that want a volunteer": [vacancy],
        "Games to watch": [running],
    }
    assert "a challenge to you" in await pair[1].says("games")
    assert f"/{secret.id} " in await world.person("Admin", administrator=True).says("games")
    assert "Daily deal" in labels_of(await pair[1].command("games"))
