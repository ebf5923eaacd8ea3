"""Each kind of picture, drawn by Pillow from what a feature gives it, and fetched from Discord."""

import io

import pytest
from PIL import Image

from tests.support.tournaments import TournamentDriver

pytestmark = pytest.mark.usefixtures("real_pictures")


async def is_drawn(message):
    with Image.open(io.BytesIO(await message.attachments[0].read())) as picture:
        return picture.width >= 500 and len(picture.convert("RGB").getcolors(1 << 24)) > 10


async def test_a_games_pictures_arrive_from_its_lobby_to_its_replay(world):
    host, _ = await world.lobby(2, computers=1)
    assert await is_drawn(world.board())
    await host.command("start")
    await world.play_on(moves=2)
    assert await is_drawn(world.board()) and await is_drawn(host.dms[0])
    assert await is_drawn(await host.command("card", card="farm"))
    assert await is_drawn(await host.press(await host.command("rules"), "Icons"))
    await world.play_out()
    assert await is_drawn(world.board())
    assert await is_drawn(await host.command("replay"))
    assert await is_drawn(await host.command("stats"))


async def test_a_tournaments_sign_up_and_standings_arrive(world):
    driver = TournamentDriver(world)
    astrid, _ = await driver.sign_up(2)
    assert await is_drawn(driver.messages[0])
    await driver.command(astrid, "start")
    await driver.play_round()
    assert await is_drawn(driver.messages[0])
