"""Answering a card's question by slash command."""

import pytest
from msgspec.structs import replace

from engine import Activate, Choose, Play
from engine.cards.effects import GainGold, GainVikings, OneOf, PayCard, RecoverCard, TakeGold
from harness.simulated import open_moves, plain
from tests.support.positions import player
from tests.support.questions import with_effects

CARDS = with_effects(
    farm=(PayCard(), GainGold(4)),
    raven=(OneOf((GainVikings(2), TakeGold(1))),),
    lookout=(RecoverCard(),),
    attack=(OneOf((GainGold(5), GainVikings(3))),),
)


@pytest.fixture(autouse=True)
async def asking_cards(world):
    await world.restart(cards=CARDS)


async def arrange(world, rivals=1):
    own = {"front": ["farm", "raven", "lookout"], "hand": ["hoard", "shield", "attack"]}
    await world.arrange(cards=CARDS, others=[player(gold=3)] * rivals, **own)
    await world.change(game=replace((await world.table()).game, discards=(CARDS["raider"],)))


async def last_moves(world):
    return [event.action for event in (await world.table()).game.history[-2:]]


async def test_one_command_uses_a_card_and_answers_it_however_the_answer_is_given(world):
    first, _, third = await world.game(3)
    for deed, options, answer in [
        ("activate", {"card": "farm", "choice": "shield"}, Choose("shield")),
        ("activate", {"card": "farm", "choice": "hoa"}, Choose("hoard")),
        ("activate", {"card": "lookout", "choice": CARDS["raider"].name["fa"]}, Choose("raider")),
        ("activate", {"card": "raven", "choice": "۱"}, Choose(option=0)),
        ("activate", {"card": "raven", "choice": "1. +2 Vikings"}, Choose(option=0)),
        (
            "activate",
            {"card": "raven", "choice": "gold", "target": third.name},
            Choose(option=1, target=2),
        ),
        ("play", {"card": "attack", "choice": "vikings"}, Choose(option=1)),
    ]:
        await arrange(world, rivals=2)
        assert "It is now" in await first.says(deed, **options), options
        move = (Play if deed == "play" else Activate)(options["card"])
        assert await last_moves(world) == [move, answer], options


@pytest.mark.parametrize(
    ("language", "labels"),
    [("en", ["1. +2 Vikings", "2. +1 gold from {}"]), ("fa", ["۱. +۲ مهره", "۲. +۱ طلا از {}"])],
)
async def test_the_answers_are_suggested_before_the_move_and_while_it_waits(
    world, language, labels
):
    first, second = await world.game(2)
    await first.command("settings", language=language, text_mode=True)
    await arrange(world)
    before = await first.suggestions("activate", "choice", card="raven")
    assert list(map(plain, before)) == [label.format(second.name) for label in labels]
    assert await first.suggestions("activate", "choice", card="harbour") == {}
    assert len(open_moves(await first.command("activate", card="raven"))) == 2
    [card] = (await first.suggestions("activate")).values()
    waiting = await first.suggestions("activate", "choice", card=card)
    assert list(waiting) == list(before)
    await first.command("activate", card=card, choice=list(waiting.values())[1])
    assert await last_moves(world) == [Activate("raven"), Choose(option=1, target=1)]


async def test_a_choice_that_cannot_be_read_is_refused_before_the_card_is_used(world):
    first, *_ = await world.game(3)
    await arrange(world, rivals=2)
    before = await world.table()
    of_another = next(iter((await first.suggestions("play", "choice", card="attack")).values()))
    for choice in ("gold", "4", "shield", "**", of_another):
        reply = await first.says("activate", card="raven", choice=choice)
        assert "cannot tell which choice" in reply and "1. +2 Vikings" in reply, choice
    assert "asks for no choice" in await first.says("activate", card="harbour", choice="1")
    assert (await world.table()).game == before.game

    await first.command("activate", card="raven")
    assert "`choice`" in await first.says("activate", card="farm", choice="1")
