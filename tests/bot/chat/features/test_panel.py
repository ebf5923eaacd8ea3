"""Playing on the turn panel."""

import re

import pytest
from msgspec.structs import replace

from engine import Pass, legal_actions, view
from engine.game.state import kind_of
from harness.simulated import buttons_of, labels_of, open_moves, plain, text_of
from tests.support.positions import CARDS, player

MARKET = ("farm", "longhouse", "trade_ship", "raven", "lookout", "farm")


@pytest.fixture
async def first(world):
    return (await world.game(2))[0]


def line_of(panel, card):
    return next(line for line in text_of(panel).splitlines() if f"**{card}**" in line)


async def test_the_panel_has_all_that_a_choice_needs(world, first):
    await first.command("activate", card="harbour")
    await (await world.mover()).command("activate", card="harbour")
    await world.arrange(gold=2, hand=["attack"], front=["trade_ship", "shield"], market=MARKET)
    panel = await first.panel()
    score = view((await world.table()).game, 0).score(0).total
    assert f"**Your turn** · 2 gold · 5 Vikings · {score} points" in text_of(panel)
    assert open_moves(panel) == [
        *("Play Attack", "Discard Attack"),
        *("Buy Farm", "Buy Trade Ship", "Buy Raven", "Buy Lookout"),
        *("Activate Trade Ship", "Activate Harbour"),
    ]
    assert "Buy Longhouse" in labels_of(panel) and line_of(panel, "Shield")


async def test_it_tells_what_happened_since_ones_last_turn(world):
    people = await world.game(3)
    for someone in people:
        await someone.command("activate", card="harbour")
    told = re.findall(r"(\w+) activated", text_of(await people[0].panel()))
    assert told == [people[1].name, people[2].name]


async def test_a_line_gives_a_moves_changes_with_its_points_and_its_set_bonus(world, first):
    front = ["farm", "raven", "merchant"]
    await world.arrange(gold=9, vikings=1, hand=["raider"], front=front, market=["raider"] * 6)
    raider, bonus, panel = CARDS["raider"], CARDS.sets.each_clan, await first.panel()
    assert (
        f"−{raider.cost}🪙, −1 Viking, +{raider.points + bonus - 1} points"
        f" (with +{bonus} for a set) · ⚠️ last Viking"
    ) in line_of(panel, "Raider")
    assert f"worth {raider.points + bonus} now (with +{bonus} for a set)" in text_of(panel)
    assert "Discard: +1 Viking, +1 point" in text_of(panel)


async def test_a_price_shows_even_where_a_card_pays_it_back(world, first):
    await world.arrange(gold=1, front=["merchant"])
    assert "−1🪙, +1🪙" in line_of(await first.panel(), "Farm")


@pytest.mark.parametrize(
    ("moment", "button", "why"),
    [
        ({"gold": 1, "hand": ["longhouse"]}, "Play Longhouse", "need 2 more gold"),
        ({"gold": 9, "vikings": 0, "hand": ["longhouse"]}, "Play Longhouse", "need a Viking"),
        ({"gold": 9, "hand": ["raven"], "front": ["shield"] * 8}, "Play Raven", "no room in front"),
        ({"hand": ["attack"], "others": [player(vikings=0)]}, "Play Attack", "nobody to take from"),
    ],
)
async def test_a_button_that_is_off_says_why(world, first, moment, button, why):
    await world.arrange(**moment)
    panel = await first.panel()
    assert button in labels_of(panel) and button not in open_moves(panel)
    assert why in line_of(panel, button.split()[1])


async def test_a_move_with_people_takes_two_taps(world, first):
    panel = await first.tap("Activate Harbour")
    assert first.taps == 2 and "activated Harbour" in text_of(world.board())
    assert "activated Harbour" in text_of(panel) and open_moves(panel) == []


async def test_out_of_turn_it_shows_the_same_with_every_move_off(world):
    _, second = await world.game(2)
    await world.arrange(others=[player(gold=3, hand=["longhouse"])])
    panel = await second.panel()
    assert open_moves(panel) == [] and "Play Longhouse" in labels_of(panel)
    assert "−3🪙, −1 Viking" in line_of(panel, "Longhouse")
    await (await world.mover()).command("activate", card="harbour")
    assert "Play Longhouse" in open_moves(await second.press(panel, "Refresh"))


async def test_a_target_is_a_button_for_each_and_a_sole_one_needs_no_tap(world):
    first, second, third = await world.game(3)
    await world.arrange(hand=["attack"])
    question = await first.tap("Play Attack")
    assert labels_of(question) == [f"Target {second.name}", f"Target {third.name}", "Cancel"]
    await world.arrange(hand=["attack"], others=[player(vikings=0), player()])
    await first.press(await first.press(question, "Cancel"), "Play Attack")
    assert f"{third.name} lost 1 Viking" in text_of(world.board())


@pytest.mark.parametrize(
    ("skip", "asked"), [(None, [False, True]), (True, [False, False]), (False, [True, True])]
)
async def test_only_a_move_that_triggers_the_end_asks_for_confirm_unless_one_chooses(
    world, first, skip, asked
):
    await first.command("settings", **({} if skip is None else {"skip_confirm": skip}))
    for deck, expected in zip((9, 1), asked, strict=True):
        await world.arrange(gold=9, deck=["raven"] * deck)
        before, reply = (await world.table()).log_length, await first.tap("Buy Farm")
        assert ("Confirm" in labels_of(reply)) == expected
        if expected:
            assert ("triggers the end" in text_of(reply)) == (deck == 1)
            assert (await world.table()).log_length == before
            await first.press(reply, "Confirm")
        assert (await world.table()).log_length == before + 1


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
    assert going_on.id == panel.id and "Still to use: 2 actions" in text_of(going_on)
    assert (await first.press(going_on, "End turn")).id == panel.id
    assert await world.mover() is not first


async def test_alone_with_computers_it_comes_back_ready_for_the_next_tap(world):
    astrid = world.person("Astrid")
    await astrid.command("new", solo=True, computers=2)
    panel = await astrid.tap("Activate Harbour")
    assert len(set(re.findall(r"(\w+) \(normal\) \w+ ", text_of(panel)))) == 2
    assert "Your turn" in text_of(panel) and open_moves(panel)


async def test_private_messages_do_not_pile_up(world, first):
    before = len(first.private_messages())
    for label in ("My turn", "My hand", "Rules", "My turn", "History", "My turn"):
        panel = await first.press(world.board(), label)
    assert len(first.private_messages()) == before + 1
    for _ in range(2):
        await first.press(panel, "Board")
    assert len(first.private_messages()) == before + 2


async def test_a_stale_tap_brings_the_panel_up_to_date_and_moves_nothing(world, first):
    await world.arrange(gold=9, hand=["war_horn"])
    await first.command("play", card="war horn")
    in_dm = await first.press(first.dms[0], "My turn")
    await first.tap("Buy Farm")
    fresh = await first.press(in_dm, "Buy Farm")
    assert "has moved on" in text_of(fresh) and "bought Farm" in text_of(fresh)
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


@pytest.mark.parametrize("text_mode", [False, True])
@pytest.mark.parametrize("language", ["en", "fa"])
async def test_every_legal_move_is_reached_with_thirty_long_named_cards(world, language, text_mode):
    effects = (*CARDS["war_horn"].effects, *CARDS["longhouse"].effects)[:3]
    made = [
        replace(CARDS["farm"], id=f"{n:032}", name={"en": f"{n:02}{'*_' * 15}"}, effects=effects)
        for n in range(44)
    ]
    cards, ids = replace(CARDS, cards=(*CARDS.cards, *made)), [card.id for card in made]
    await world.restart(cards=cards)
    first, _ = await world.game(2)
    await first.command("settings", language=language, text_mode=text_mode)
    await world.arrange(cards=cards, gold=9, hand=ids[:30], front=ids[30:37], market=ids[38:])
    game = (await world.table()).game
    await world.change(game=replace(game, turn=replace(game.turn, begun=True)))

    panel, reached = await first.panel(), set()
    for _ in range(8):
        enabled = [button for button in buttons_of(panel) if not button.disabled]
        reached |= {
            button.custom_id.split(":")[4] for button in enabled if ":move:" in button.custom_id
        }
        assert all(f"{n}\\*" in text_of(panel) for n in (*range(30, 37), *range(38, 44)))
        onward = [b for b in enabled if b.custom_id.startswith("n2:panel")][-1]
        panel = await first.press(panel, plain(onward.label))

    def written(action):
        key = "" if isinstance(action, Pass) else getattr(action, "card", None) or action.slot
        return f"{kind_of(action)}.{key}."

    assert reached == set(map(written, legal_actions((await world.table()).game)))


async def test_text_mode_has_words_for_the_symbols(world, first):
    await first.command("settings", text_mode=True)
    await world.arrange(gold=3, market=MARKET)
    panel = await first.panel()
    assert "**Farm** (Settling) · −1 gold" in text_of(panel) and "🪙" not in text_of(panel)


async def test_anyone_can_read_the_cards_on_the_table(world, first):
    await world.arrange(front=["merchant"])
    cards = await world.person("Onlooker").press(world.board(), "Cards")
    assert "Gain 1 gold whenever you buy" in text_of(cards)


async def test_a_move_tells_its_cost_apart_from_its_gains_and_warns_of_the_end(world, first):
    await world.arrange(gold=1, front=["merchant"], deck=["raven"] * 4)
    await first.command("buy", card="1")
    assert "bought Farm (−1 gold, +1 gold)." in text_of(world.board())
    assert "Cards left in the deck: 3." in text_of(world.board())
