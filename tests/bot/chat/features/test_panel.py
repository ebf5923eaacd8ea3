"""Playing on the turn panel."""

import re

import pytest
from msgspec.structs import replace

from engine.cards.effects import GainGold, PayCard
from harness.simulated import buttons_of, labels_of, open_moves, text_of
from tests.support.positions import CARDS, player
from tests.support.questions import with_effects

MARKET = ("farm", "longhouse", "trade_ship", "raven", "lookout", "farm")


@pytest.fixture
async def first(world):
    return (await world.game(2))[0]


async def test_it_tells_what_happened_since_ones_last_turn(world):
    people = await world.game(3)
    for someone in people:
        await someone.command("activate", card="harbour")
    told = f"-# {people[1].name} and {people[2].name} activated Harbour. **Your turn**"
    assert text_of(await people[0].panel()).startswith(told)


async def test_a_move_with_people_takes_two_taps(world, first):
    panel = await first.tap("Activate Harbour")
    assert first.taps == 2 and "activated Harbour" in text_of(world.board())
    assert "activated Harbour" in text_of(panel) and open_moves(panel) == []


async def test_refresh_brings_the_moves_once_it_is_ones_turn(world):
    first, second = await world.game(2)
    await world.arrange(others=[player(gold=3, hand=["longhouse"])])
    panel = await second.panel()
    assert open_moves(panel) == [] and panel.attachments
    await first.command("activate", card="harbour")
    assert "Play Longhouse" in open_moves(await second.press(panel, "Refresh"))


async def test_discard_asks_which_card_under_the_picture(world, first):
    await world.arrange(hand=["hoard", "shield"])
    question = await first.tap("Discard…")
    assert labels_of(question) == ["Discard Hoard", "Discard Shield", "Cancel"]
    assert question.attachments and "Which card" in text_of(question)
    await first.press(question, "Discard Shield")
    assert "discarded Shield" in text_of(world.board())


async def test_a_cards_question_is_answered_on_the_panel_even_after_a_typed_move(world):
    await world.restart(cards=(cards := with_effects(farm=(PayCard(), GainGold(4)))))
    first, second = await world.game(2)
    await world.arrange(cards=cards, front=["farm"], hand=["hoard", "shield"])
    question = await first.command("activate", card="farm")
    assert open_moves(question) == ["Choose Hoard", "Choose Shield"]
    await first.press(question, "Choose Hoard")
    assert (await world.table()).game.players[0].gold == 4 and await world.mover() is second


async def test_the_panels_that_version_1_1_posted_still_make_their_moves(world):
    first, second, _ = await world.game(3)
    await world.arrange(gold=9, hand=["war_horn", "attack"], market=MARKET)
    table = (await world.table()).id
    posted = [
        f"n2:panel:{table}:1",
        f"n2:cards:{table}",
        f"n2:move:{table}:0:play.war_horn.:0",
        f"n2:pick:{table}:1:play:attack",
        f"n2:move:{table}:1:play.attack.1:0",
        f"n2:move:{table}:2:buy.3.:0",
    ]
    message = world.post_controls(world.channel, *posted)
    replies = [await first.use(message, control) for control in posted]
    assert "Play War Horn" in open_moves(replies[0]) and "Longhouse" in text_of(replies[1])
    assert f"Target {second.name}" in labels_of(replies[3])
    history = (await world.table()).game.history
    assert [event.card for event in history[:3]] == ["war_horn", "attack", "raven"]


async def test_a_target_is_a_button_for_each_and_a_sole_one_needs_no_tap(world):
    first, second, third = await world.game(3)
    await world.arrange(hand=["attack"])
    question = await first.tap("Play Attack")
    assert labels_of(question) == [f"Target {second.name}", f"Target {third.name}", "Cancel"]
    await world.arrange(hand=["attack"], others=[player(vikings=0), player()])
    await first.press(await first.press(question, "Cancel"), "Play Attack")
    assert f"took 1 Viking from {third.name}" in text_of(world.board())


async def test_only_a_move_that_triggers_the_end_asks_for_confirm_unless_one_chooses(world, first):
    for skip, asked in [(None, [False, True]), (True, [False, False]), (False, [True, True])]:
        await first.command("settings", **({} if skip is None else {"skip_confirm": skip}))
        for deck, expected in zip((9, 1), asked, strict=True):
            case = f"{skip=}, {deck=}"
            await world.arrange(gold=9, deck=["raven"] * deck)
            before, reply = (await world.table()).log_length, await first.tap("Buy Farm")
            assert ("Confirm" in labels_of(reply)) == expected, case
            if expected:
                assert ("triggers the end" in text_of(reply)) == (deck == 1), case
                assert (await world.table()).log_length == before, case
                await first.press(reply, "Confirm")
            assert (await world.table()).log_length == before + 1, case


async def test_a_slash_move_never_asks_for_confirm_even_after_a_target(world):
    first, second, _ = await world.game(3)
    await first.command("settings", skip_confirm=False)
    await world.arrange(hand=["attack"])
    await first.press(await first.command("play", card="attack"), f"Target {second.name}")
    assert "played Attack" in text_of(world.board())


async def test_the_panel_is_edited_in_place_through_extra_actions(world, first):
    await world.arrange(hand=["war_horn"])
    panel = await first.panel()
    going_on = await first.press(panel, "Play War Horn")
    assert going_on.id == panel.id and "2 actions left" in text_of(going_on)
    assert (await first.press(going_on, "End turn")).id == panel.id
    assert await world.mover() is not first


async def test_alone_with_computers_it_comes_back_ready_for_the_next_tap(world):
    astrid = world.person("Astrid")
    await astrid.command("new", solo=True, computers=2)
    panel = await astrid.tap("Activate Harbour")
    assert "Sigrid" in text_of(panel) and "Bjorn" in text_of(panel)
    assert "Your turn" in text_of(panel) and open_moves(panel)


async def test_private_messages_do_not_pile_up(world, first):
    before = len(first.private_messages())
    for label in ("My turn", "My hand", "Rules", "My turn", "History", "My turn"):
        panel = await first.press(world.board(), label)
    assert len(first.private_messages()) == before + 1
    for _ in range(2):
        await first.press(panel, "Cards")
    assert len(first.private_messages()) == before + 2


async def test_a_stale_tap_brings_the_panel_up_to_date_and_moves_nothing(world, first):
    await world.arrange(gold=9, hand=["war_horn"])
    await first.command("play", card="war horn")
    in_dm = await first.press(first.dms[0], "My turn")
    await first.tap("Buy Farm")
    fresh = await first.press(in_dm, "Buy Farm")
    assert "has moved on" in text_of(fresh).splitlines()[-1] and "bought Farm" in text_of(fresh)
    assert len((await world.table()).game.current.hand) == 1 and open_moves(fresh)


async def test_a_reminder_or_a_vote_voids_no_button(world):
    first, second, _ = await world.game(3)
    panel = await first.panel()
    await second.press(await second.command("end"), "End the game")
    await world.wait(270)
    assert "nearly up" in text_of(world.board())
    await first.press(panel, "Activate Harbour")
    assert "activated Harbour" in text_of(world.board())


async def test_a_panel_outlives_a_restart_and_says_when_its_game_is_over(world, first):
    panel = await first.panel()
    await world.restart()
    panel = await first.press(panel, "Activate Harbour")
    assert "activated Harbour" in text_of(world.board())
    moderator = world.person("Moderator", manage_channels=True)
    await moderator.press(await moderator.command("end"), "End the game")
    assert "That game is over" in text_of(await first.press(panel, "Refresh"))


async def test_every_cards_wording_is_a_tap_from_the_panel_and_a_hand_only_its_owners(world, first):
    await world.arrange(hand=["attack"], others=[player(hand=["hoard"], front=["merchant"])])
    own = await first.tap("Cards")
    public = await world.person("Onlooker").press(world.board(), "Cards")
    assert all("Gain 1 gold whenever you buy" in text_of(cards) for cards in (own, public))
    assert "Attack (" in text_of(own) and "Hoard" not in text_of(own)
    assert not re.search("Attack|Hoard", text_of(public))
    assert "Play Attack" in open_moves(await first.press(own, "My turn"))


async def test_cards_too_many_for_a_message_have_pages(world):
    made = [replace(CARDS["war_horn"], id=f"c{n}", name={"en": f"{n:024}"}) for n in range(120)]
    await world.restart(cards=(cards := replace(CARDS, cards=(*CARDS.cards, *made))))
    first, _ = await world.game(2)
    await world.arrange(cards=cards, hand=[card.id for card in made])
    told = text_of(page := await first.tap("Cards"))
    while not buttons_of(page)[1].disabled:
        told += text_of(page := await first.press(page, "Next"))
    assert all(card.name["en"] in told for card in made)


async def test_a_move_tells_its_cost_apart_from_its_gains_and_warns_of_the_end(world, first):
    await world.arrange(gold=1, front=["merchant"], deck=["raven"] * 4)
    await first.command("buy", card="1")
    assert "bought Farm for 1 gold, and Merchant paid 1 gold." in text_of(world.board())
    assert "Cards left in the deck: 3." in text_of(world.board())
