"""Moves by slash command. `interactions/test_options.py` has how a typed name is read."""

import pytest

from bot.tables.lobby import NewTableOptions, Venue
from bot.tables.model import Person
from engine.players import Level
from harness.simulated import DEEDS, labels_of, text_of
from tests.support.positions import CARDS, player
from tests.support.typed_names import with_cards_named

MARKET = ("farm", "longhouse", "trade_ship", "raven", "lookout", "farm")


@pytest.fixture
async def players(world):
    return await world.game(2)


async def hand_of(world, seat=0):
    return [card.id for card in (await world.table()).game.players[seat].hand]


async def test_a_refusal_gives_the_reason_and_the_alternatives_and_changes_nothing(world, players):
    await world.arrange(gold=2, market=MARKET)
    before = await world.table()
    reply = await players[0].says("buy", card="Longhouse")
    assert "Longhouse costs 3 gold and you have 2." in reply
    assert "you can: buy, activate" in reply
    assert f"It is {players[0].name}'s turn" in await players[1].says("buy", card="1")
    assert "cannot pass" in await players[0].says("pass")
    assert "do not have Raven in your hand" in await players[0].says("play", card="raven")
    assert "not in the market" in await players[0].says("buy", card="hoard")
    assert "no card in that market slot" in await players[0].says("buy", card="7")
    assert await world.table() == before


async def test_autocomplete_lists_exactly_the_legal_choices_with_cost_and_effect(world, players):
    await world.arrange(gold=1, market=MARKET, hand=["hoard", "farm", "farm"], front=["shield"])
    first, second = players
    bought = [label.split(" · ")[0] for label in await first.suggestions("buy")]
    assert bought == ["1. Farm", "3. Trade Ship", "4. Raven", "5. Lookout", "6. Farm"]
    [playable] = await first.suggestions("play")
    assert playable == "Farm · 1 gold + 1 Viking · 2 points · Settling · Activate: Gain 2 gold."
    assert len(await first.suggestions("discard")) == 2
    assert [label[:7] for label in await first.suggestions("activate")] == ["Harbour"]
    assert [label[:8] for label in await first.suggestions("buy", text="RAV")] == ["4. Raven"]
    assert await second.suggestions("buy") == {}


async def test_an_unknown_name_gets_the_nearest_choices(world, players):
    await world.arrange(gold=9, market=MARKET)
    assert "nearest choices: Longhouse" in await players[0].says("buy", card="longhose")
    assert "Lookout, Longhouse" in await players[0].says("buy", card="lo")
    assert await hand_of(world) == []


async def test_a_name_a_part_of_one_or_a_slots_number_makes_the_move(world, players):
    for deed, typed, meant in [
        ("buy", "كشتي تجاري", "trade_ship"),
        ("buy", "۲", "longhouse"),
        ("play", "rav", "raven"),
        ("activate", "har", "harbour"),
    ]:
        await world.arrange(gold=9, market=MARKET, hand=["raven", "hoard"])
        await players[0].command(deed, card=typed)
        event = (await world.table()).game.history[-1]
        assert (event.deed, event.card) == (deed, meant), typed


async def test_a_label_is_understood(world, players):
    for language in ("en", "fa"):
        await players[0].command("settings", language=language)
        for deed in DEEDS:
            await world.arrange(gold=9, market=["raven"] * 6, hand=["raven"], front=["raven"])
            await players[0].command(deed, card=next(iter(await players[0].suggestions(deed))))
            event = (await world.table()).game.history[-1]
            assert (event.deed, event.card) == (deed, "raven"), language


async def test_a_stale_value_or_label_buys_nothing_else(world, players):
    first = players[0]
    await world.arrange(gold=9, market=MARKET, hand=["war_horn"])
    await first.command("play", card="war horn")
    offered = await first.suggestions("buy", text="longhouse")
    [(label, value)] = offered.items()
    await first.command("buy", card=value)
    assert "has moved on" in await first.says("buy", card=value)
    assert "not in the market" in await first.says("buy", card=label)
    assert await hand_of(world) == ["longhouse"]


async def test_a_sole_possible_target_is_chosen_unasked(world):
    first, _, third = await world.game(3)
    await world.arrange(hand=["attack"], others=[player(vikings=0), player(vikings=2)])
    await first.command("play", card="attack")
    assert f"took 1 Viking from {third.name}" in world.log()


async def test_a_target_can_be_given_in_any_way(world):
    first, _, third = await world.game(3)
    for how in ("value", "label", "name", "number", "mention", "button"):
        await world.arrange(hand=["attack"])
        label, value = list((await first.suggestions("play", "target", card="attack")).items())[1]
        ways = {"value": value, "label": label, "name": third.name.upper(), "number": "3"}
        if how == "button":
            await first.press(await first.command("play", card="attack"), f"Target {third.name}")
        else:
            await first.command("play", card="attack", target=ways.get(how, f"<@{third.id}>"))
        assert [p.vikings for p in (await world.table()).game.players] == [5, 5, 4], how


async def test_a_wrong_target_is_explained(world, players):
    first, second = players
    await world.arrange(hand=["attack"], others=[player(front=["palisade"])])
    assert "keeps Attack from taking" in await first.says("play", card="attack")
    assert f"2. {second.name}" in await first.says("play", card="attack", target="nobody")
    assert "cannot tell" in await first.says("play", card="attack", target=f"<@{'9' * 5000}>")
    assert "one of your opponents" in await first.says("play", card="attack", target=first.name)


async def test_extra_actions_keep_the_turn_until_the_player_passes(world, players):
    first, second = players
    await world.arrange(hand=["war_horn"])
    await first.command("play", card="war horn")
    assert "Still to use: 2 actions" in text_of(world.board())
    await first.command("pass")
    assert world.pinged() == [second]


async def test_the_end_shows_the_tie_break_where_it_decided(world, players):
    first, second = players
    await world.arrange(
        gold=1, vikings=3, front=["farm"], deck=["raven"], others=[player(vikings=6)]
    )
    await first.command("buy", card="1")
    assert "this is the last round" in text_of(world.board())
    await second.command("activate", card="harbour")
    assert f"{first.name} wins with 5 points" in text_of(world.board())
    assert "most cards in front (1) decided it" in text_of(world.board())


async def test_board_brings_a_buried_board_back(world, players):
    await world.play_on(moves=1)
    await players[0].member.send(world.channel, "chat")
    await players[0].command("board")
    assert [bool(m.attachments) for m in world.messages()][-3:] == [False, False, True]
    assert world.pinged() == []


async def test_looking_at_a_card_and_the_rules_needs_no_game(world):
    astrid = world.person("Astrid")
    card = await astrid.command("card", card="long house")
    assert card.attachments and "Pay 1 gold, gain 1 Viking" in text_of(card)
    page = await astrid.command("rules")
    assert "Harbour: Spend 1 Viking, gain 2 gold" in text_of(page)
    assert "the cards, the Harbour and the round limit are ours" in text_of(page)
    assert "7 points for five cards" in text_of(await astrid.press(page, "Scoring"))
    assert (await astrid.press(page, "Icons")).attachments
    assert "no game in this channel" in await astrid.says("hand")


async def test_an_unexpected_error_is_logged_once_and_answered_politely(
    world, players, monkeypatch, logged_errors
):
    monkeypatch.setattr("bot.tables.turns.apply", lambda *_: 1 / 0)
    assert "something went wrong" in await players[0].says("activate", card="harbour")
    assert logged_errors.pop().exc_info[0] is ZeroDivisionError
    assert (await world.table()).move_number == 0


async def test_a_card_is_looked_up_and_moved_by_its_name_and_not_anothers_id(world):
    await world.restart(cards=(cards := with_cards_named("Card 0", "Card 1")))
    first, _ = await world.game(2)
    await world.arrange(cards=cards, hand=["card_1"])
    assert (await first.says("card", card="card 1")).startswith("Card 1")
    await first.command("discard", card="Card 1")
    assert await hand_of(world) == ["card_1"]
    await first.command("discard", card="Card 0")
    assert await hand_of(world) == []


async def test_a_typed_moves_reply_says_whose_turn_it_is(world, players):
    first, second = players
    await world.arrange(hand=["war_horn"])
    assert "It is still your turn" in await first.says("play", card="war horn")
    assert f"It is now {second.name}'s turn" in await first.says("pass")


async def test_a_typed_moves_reply_tells_the_computers_answers(world):
    astrid = world.person("Astrid")
    await astrid.command("new", solo=True, computers=2)
    own, *answers, turn = (await astrid.says("activate", card="harbour")).splitlines()
    assert own.startswith("Astrid activated Harbour") and "your turn again" in turn
    assert len({line.split(" (normal) ")[0] for line in answers}) == 2


async def private_game(world, someone, key="private"):
    options = NewTableOptions(cards=CARDS, language="en", computers=[Level.EASY], start=True)
    player = Person(someone.id, someone.name)
    await world.in_bot(world.app.tables.open(key, [player], Venue(world.guild.id), options))


async def own_moves(world, someone):
    """How many moves they have made at each of their tables, fewest first."""
    store = world.app.store.tables
    tables = [await store.get(each) for each in await store.seating(someone.id)]
    return sorted(t.game.players[t.seat_of(someone.id)].turns for t in tables)


@pytest.mark.parametrize("beside_a_table", [False, True])
async def test_typed_commands_reach_a_private_game(world, beside_a_table):
    if beside_a_table:
        await world.game(2)
    await private_game(world, watcher := world.person("Watcher"))
    [value] = (await watcher.suggestions("activate")).values()
    assert (await watcher.command("hand")).attachments
    assert "Your turn" in await watcher.says("activate", card=value)
    assert await own_moves(world, watcher) == [1]
    assert ("End the game" in labels_of(await watcher.command("end"))) != beside_a_table
    await private_game(world, watcher, "another")
    assert "several private games" in await watcher.says("activate", card="harbour")


async def test_a_move_for_the_daily_deal_asks_first_only_beside_another_table(world):
    await (watcher := world.person("Watcher")).command("daily")
    await watcher.command("activate", card="harbour")
    assert await own_moves(world, watcher) == [1]
    first, _ = await world.game(2)
    question = await watcher.command("activate", card="harbour")
    assert "daily deal" in text_of(question) and labels_of(question) == ["Confirm", "Cancel"]
    assert await own_moves(world, watcher) == [1]
    await watcher.press(question, "Confirm")
    assert await own_moves(world, watcher) == [2]

    await first.command("daily")
    await first.command("activate", card="harbour")
    assert (await world.table()).move_number == 1
