"""Choosing a card set, and uploading a server's own."""

import pytest
from msgspec.structs import replace

from bot.services.card_check import check_and_try_out, check_cards
from engine.cardfile import write_cards
from engine.cards.sets import builtin_cards
from harness.simulated import controls_of, labels_of, menus_of, text_of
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


async def test_jarls_may_be_chosen_and_rated(world):
    await world.game(2, cards="jarls", rated=True)
    table = await world.table()
    assert table.rated and table.cards == builtin_cards("jarls")
    assert "Jarls cards" in world.log()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fa"])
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
    question = await manager.press(await manager.command("settings"), "Remove the uploaded set")
    await manager.press(question, "Remove it")
    assert await cards_of_a_new_table(world, manager) == CARDS
    await world.restart()
    await world.play_on(lambda mover: by_panel(world, mover))
    assert "Mjolnir" in await manager.history() and "win" in text_of(world.board())
    assert not any(message.mention_everyone for message in world.messages())


@pytest.fixture
def checked_at_once(world, monkeypatch):
    """An upload is checked in this process and by no games, which the slow tests do not skip."""

    async def here(check, patience):
        return check()

    monkeypatch.setattr(world.app.card_checks, "run_when_free", here)
    monkeypatch.setattr("bot.chat.features.card_sets.check_and_try_out", check_cards)


async def test_a_bad_upload_gets_its_problems_and_changes_nothing(world, manager, checked_at_once):
    await manager.command("settings", upload_cards=("ours.csv", SHEET))
    before = world.stored()
    bad = await manager.command(
        "settings",
        upload_cards=("ours.csv", SHEET.replace(b"2,5", b"**x**,5")),
        server_cards="own",
        text_mode=True,
    )
    assert text_of(bad).splitlines() == [
        "❌ That file cannot be used, so nothing has changed:",
        "- row 5 (Mjolnir), column B (cost): should be a whole number from 0 to 99, "
        r'not "\*\*x\*\*"',
    ]
    assert not controls_of(bad) and not bad.attachments
    huge = ("a.csv", b"," * 2_000_000)
    assert "larger than any" in await manager.says("settings", upload_cards=huge, text_mode=True)
    assert world.stored() == before


async def test_many_problems_come_in_the_persons_language_a_few_in_view_and_all_in_a_file(
    world, manager, checked_at_once
):
    await manager.command("settings", language="fa")
    sheet = SHEET + "".join(f"کارت {n},گران\n" for n in range(30)).encode()
    bad = await manager.command("settings", upload_cards=("a.csv", sheet), server_cards="own")
    assert "ردیف ۶ (کارت 0)، ستون B (cost): باید عددی صحیح" in text_of(bad)
    assert len(text_of(bad)) < 600 and "۳۰ مورد" in text_of(bad)
    assert (await bad.attachments[0].read()).decode().count("«گران»") == 30


async def test_one_setting_that_is_refused_keeps_the_others_from_changing(world, manager):
    before = world.stored()
    said = await manager.says("settings", server_language="fa", server_cards="own", text_mode=True)
    assert "no uploaded set" in said and world.stored() == before


async def test_an_upload_can_be_made_the_default_and_is_removed_only_after_a_question(
    world, manager, checked_at_once
):
    sheet = ("ours.csv", SHEET + b"All,,,,,34\n")
    said = await manager.says("settings", upload_cards=sheet, server_cards="own")
    assert "It is this server's default" in said and "row 6 (All): seems to add up" in said
    question = await manager.press(await manager.command("settings"), "Remove the uploaded set")
    assert labels_of(question) == ["Remove it", "Cancel"]
    assert len((await cards_of_a_new_table(world, manager)).cards) == 4
    assert "is removed" in text_of(await manager.press(question, "Remove it"))
    assert await cards_of_a_new_table(world, manager) == CARDS


async def test_every_menu_shows_its_value_even_where_the_chosen_option_is_not_shown(manager):
    menus = menus_of(await manager.command("settings", skip_confirm=True))
    assert "Confirm: never" in [menu.placeholder for menu in menus]
    for menu in menus:
        assert [option.label for option in menu.options if option.default] == [menu.placeholder]


def test_a_set_whose_games_do_not_end_is_kept_with_a_warning(monkeypatch):
    hurried = write_cards(replace(CARDS, round_limit=2))
    found = check_and_try_out(hurried, "a.toml")
    assert found.cards and "4 of 4 trial games of 2 players" in str(found.notes[0])
    monkeypatch.setattr("bot.services.card_check.TRIAL_SECONDS", 0)
    assert "too long to finish" in str(check_and_try_out(hurried, "a.toml").notes[0])


@pytest.mark.slow
def test_a_set_whose_games_end_gets_no_warning():
    assert check_and_try_out(write_cards(builtin_cards("saga")), "a.toml").notes == ()


@pytest.mark.slow
async def test_an_upload_is_checked_outside_the_process_that_serves_tables(manager, monkeypatch):
    monkeypatch.setattr("bot.services.card_check.examine_cards", None)  # here, but not in a worker
    assert "is sound" in await manager.says("settings", upload_cards=("ours.csv", SHEET))


async def test_only_a_manager_uploads(world):
    refusal = await world.person("Astrid").says("settings", upload_cards=("ours.csv", SHEET))
    assert "Only someone who can manage the server" in refusal
