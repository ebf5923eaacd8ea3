"""Playing by tapping."""

import pytest
from msgspec.structs import replace

from tests.support.positions import CARDS
from tests.support.simulated import controls_of, labels_of, menus_of, text_of


@pytest.fixture
async def first(world):
    return (await world.game(2))[0]


async def preview_of(world, someone, deed, card):
    return await someone.pick(await someone.press(world.board(), deed), card)


async def test_picking_shows_what_would_be_left_and_waits_for_confirm(world, first):
    await world.arrange(gold=4, vikings=1, hand=["longhouse"], front=["shield"] * 7)
    preview = await preview_of(world, first, "Play", "Longhouse")
    assert "Leaves you 1 gold and 0 Vikings" in text_of(preview)
    assert "spends your last Viking" in text_of(preview)
    assert "triggers the end" in text_of(preview)
    assert (await world.table()).move_number == 0
    await first.press(preview, "Confirm")
    assert "played Longhouse" in world.log()
    assert [m for m in first.private_messages() if m.components] == []


async def test_a_personal_setting_skips_confirm(world, first):
    await first.press(await first.command("settings"), "Skip Confirm: off")
    await preview_of(world, first, "Activate", "Harbour")
    assert "activated Harbour" in world.log()


async def test_with_no_choices_the_picker_says_why(world, first):
    await world.arrange(gold=0, hand=["longhouse"])
    assert "Longhouse costs 3 gold and you have 0" in text_of(
        await first.press(world.board(), "Play")
    )
    await world.arrange(hand=[])
    assert "Your hand is empty" in text_of(await first.press(world.board(), "Discard"))


async def test_abandoned_pickers_do_not_pile_up(world, first):
    before = len(first.private_messages())
    for label in ("Buy", "Discard", "Activate", "My hand", "Rules"):
        await first.press(world.board(), label)
    assert len(first.private_messages()) == before + 1


async def test_scenario_1_a_second_confirm_is_refused_privately(world, first):
    await world.arrange(gold=9, hand=["war_horn"])
    await first.command("play", card="war horn")
    in_channel = await preview_of(world, first, "Buy", "1. Farm")
    in_dm = await first.pick(await first.press(first.dms[0], "Buy"), "1. Farm")
    await first.press(in_channel, "Confirm")
    refusal = text_of(await first.press(in_dm, "Confirm"))
    assert "has moved on" in refusal and "bought Farm" in refusal
    assert len((await world.table()).game.current.hand) == 1


async def test_scenario_8_controls_outlive_a_restart(world, first):
    preview = await preview_of(world, first, "Activate", "Harbour")
    await world.restart()
    await first.press(preview, "Confirm")
    assert "activated Harbour" in world.log()


async def test_scenario_8_a_control_of_an_ended_game_says_so(world, first):
    preview = await preview_of(world, first, "Activate", "Harbour")
    moderator = world.person("Moderator", manage_channels=True)
    await moderator.press(await moderator.command("end"), "End the game")
    await world.restart()
    await first.command("new")
    assert "That game is over" in text_of(await first.press(preview, "Confirm"))


async def test_scenario_3_thirty_different_cards_are_all_selectable(world):
    runes = [replace(CARDS["farm"], id=f"r{n}", name={"en": f"Rune {n:02}"}) for n in range(30)]
    cards = replace(CARDS, cards=(*CARDS.cards, *runes))
    await world.restart(cards=cards)
    first, _ = await world.game(2)
    await world.arrange(cards=cards, gold=1, hand=[rune.id for rune in runes])

    picker = await first.press(world.board(), "Play")
    assert [len(menu.options) for menu in menus_of(picker)] == [25, 5]
    assert len(await first.suggestions("play")) == 25
    assert len(await first.suggestions("play", text="rune 29")) == 1
    await first.command("settings", text_mode=True)
    assert all(f"Rune {n:02}" in text_of(first.dms[0]) for n in range(30))
    await first.press(await first.pick(picker, "Rune 29"), "Confirm")
    assert "played Rune 29" in world.log()


async def test_scenario_18_a_turn_in_the_dm_offers_its_extra_actions_there(world, first):
    await world.arrange(hand=["war_horn"])
    preview = await first.pick(await first.press(first.dms[0], "Play"), "War Horn")
    going_on = await first.press(preview, "Confirm")
    assert labels_of(going_on) == ["Activate", "Pass"]
    await first.press(await first.press(going_on, "Pass"), "Confirm")
    assert first not in world.pinged()


async def test_no_control_has_an_id_too_long_for_discord(world):
    longest = replace(CARDS["raider"], id="x" * 32, name={"en": "W" * 32})
    cards = replace(CARDS, cards=(*CARDS.cards, longest))
    await world.restart(cards=cards)
    first, _ = await world.game(2)
    await world.arrange(cards=cards, hand=[longest.id])
    preview = await preview_of(world, first, "Discard", "WWW")
    assert max(len(control.custom_id) for control in controls_of(preview)) <= 100


async def test_the_buy_picker_also_says_what_is_too_dear(world, first):
    await world.arrange(gold=1, market=["farm", *["longhouse"] * 5])
    picker = await first.press(world.board(), "Buy")
    assert len(menus_of(picker)[0].options) == 1
    assert "Longhouse (Settling · Location): costs 3" in text_of(picker)


async def test_anyone_can_read_the_cards_on_the_table(world, first):
    await world.arrange(front=["merchant"])
    cards = await world.person("Onlooker").press(world.board(), "Cards")
    assert "Gain 1 gold whenever you buy" in text_of(cards)


async def test_a_move_tells_its_cost_apart_from_its_gains_and_warns_of_the_end(world, first):
    await world.arrange(gold=1, front=["merchant"], deck=["raven"] * 4)
    await first.command("buy", card="1")
    assert "bought Farm (−1 gold, +1 gold)." in text_of(world.board())
    assert "Cards left in the deck: 3." in text_of(world.board())
