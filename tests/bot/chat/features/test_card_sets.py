"""Choosing a card set, and uploading a server's own."""

import pytest

from engine.cards.sets import builtin_cards
from harness.simulated import labels_of, text_of
from tests.support.positions import CARDS

SHEET = b"""name,cost,points,clan,basic,copies,effects
Skiff,0,1,,yes,8,gain_gold 2
Net,0,1,,yes,8,gain_gold 1 + gain_vikings 1
@everyone,1,3,trade,,9,gold_per 1 trade
Mjolnir,2,5,raiding,,9,take_gold 2
"""


@pytest.fixture
def manager(world):
    return world.person("Manager", manage_guild=True)


async def cards_of_a_new_table(world, host, **options):
    channel = world.guild.create_text_channel("new")
    await host.command("new", channel, **options)
    return (await world.table(channel)).cards


async def test_the_option_decides_then_the_server_then_the_host(world, manager):
    assert await cards_of_a_new_table(world, manager) == CARDS
    await manager.pick(await manager.command("settings"), "Classic cards")
    assert await cards_of_a_new_table(world, manager) == builtin_cards("classic")
    assert await cards_of_a_new_table(world, manager, cards="saga") == builtin_cards("saga")
    assert "no uploaded set" in await manager.says("new", cards="own")
    assert "no uploaded set" in await manager.says("settings", server_cards="own")


@pytest.mark.parametrize("language", ["en", pytest.param("fa", marks=pytest.mark.slow)])
async def test_a_whole_rated_game_on_saga_by_the_panel_and_its_rematch(world, language):
    first, *_ = await world.game(3, cards="saga", rated=True, language=language)
    await world.play_on(lambda mover: by_panel(world, mover))
    assert text_of(world.board()).count("📈") + text_of(world.board()).count("📉") == 3
    await first.press(world.board(), labels_of(world.board())[0])
    assert (await world.table()).cards == builtin_cards("saga")


async def by_panel(world, mover):
    await world.move_by_tapping(mover, await mover.panel())


@pytest.mark.slow
async def test_an_uploaded_sheet_is_summed_up_made_the_default_played_and_removed(world, manager):
    settings = await manager.command("settings", upload_cards=("ours.csv", SHEET))
    assert "4 different cards, 34 in all, and everyone starts with Skiff" in text_of(settings)
    await manager.pick(settings, "The uploaded set")
    await world.game(2, rated=True)
    assert not (await world.table()).rated
    await manager.press(settings, "Remove the uploaded set")
    assert await cards_of_a_new_table(world, manager) == CARDS
    await world.restart()
    await world.play_on(lambda mover: by_panel(world, mover))
    assert "Mjolnir" in await manager.history() and "win" in text_of(world.board())
    assert not any(message.mention_everyone for message in world.messages())


@pytest.mark.slow
async def test_a_bad_upload_gets_its_problems_and_leaves_the_last_good_set(world, manager):
    await manager.command("settings", upload_cards=("ours.csv", SHEET), server_cards="own")
    bad = await manager.says(
        "settings", upload_cards=("ours.csv", SHEET.replace(b"2,5", b"**x**,5"))
    )
    assert "row 5" in bad and "cost" in bad and r"\*\*x\*\*" in bad
    assert "larger than any" in await manager.says(
        "settings", upload_cards=("a.csv", b"," * 2_000_000)
    )
    assert len((await cards_of_a_new_table(world, manager)).cards) == 4


async def test_only_a_manager_uploads(world):
    refusal = await world.person("Astrid").says("settings", upload_cards=("ours.csv", SHEET))
    assert "Only someone who can manage the server" in refusal
