"""The tutorial, hints and reviews."""

import re

import pytest

from engine import builtin_cards
from tests.support.simulated import labels_of, menus_of, text_of


async def follow(learner, lesson):
    """Do what the lesson's last instruction says, knowing nothing else."""
    deed, card = re.findall(r"\*\*(.+?)\*\*", text_of(lesson).partition("👉")[2])[:2]
    return await learner.pick(await learner.press(lesson, deed), card)


async def test_the_tutorial_can_be_played_through_and_offers_an_easy_game(world):
    learner = world.person("Astrid")
    lesson = await learner.command("tutorial")
    for step in range(1, 8):
        assert f"step {step} of 7" in text_of(lesson) and lesson.attachments
        lesson = await follow(learner, lesson)
    assert "Astrid wins" in text_of(lesson)
    assert f"sets {builtin_cards().sets.each_clan}" in text_of(lesson)
    assert world.messages() == [] and await world.table() is None

    await learner.press(lesson, "Play an easy computer")
    assert world.pinged() == [learner]
    assert "step 1 of 7" in await learner.says("tutorial")


async def test_the_tutorial_explains_wrong_moves_and_resumes_after_a_restart(world):
    learner = world.person("Astrid")
    lesson = await learner.command("tutorial")
    assert "Discarding would give up a card" in text_of(await learner.press(lesson, "Discard"))
    lesson = await follow(learner, lesson)
    other = await learner.pick(await learner.press(lesson, "Activate"), "Harbour")
    assert "This step is about Trade Ship" in text_of(other)
    lesson = await follow(learner, await learner.pick(other, "Trade Ship"))
    assert "With no Vikings you can only" in text_of(await learner.press(lesson, "Play"))
    await learner.press(lesson, "Continue later")
    await world.restart()
    assert "step 4 of 7" in await learner.says("tutorial")


async def test_the_tutorial_works_in_persian_and_in_text_mode(world):
    learner = world.person("آستا")
    await learner.command("settings", language="fa", text_mode=True)
    lesson = await learner.command("tutorial")
    for button in (1, 3, 3, 2, 0, 1, 0):
        assert not lesson.attachments and "ردیف عرضه:" in text_of(lesson)
        named = re.findall(r"\*\*(.+?)\*\*", text_of(lesson).partition("👉")[2])
        picker = await learner.press(lesson, labels_of(lesson)[button])
        [card] = {n for n in named for o in menus_of(picker)[0].options if n in o.label}
        lesson = await learner.pick(picker, card)
    assert "برنده" in text_of(lesson)


@pytest.mark.parametrize("workers", [0, pytest.param(1, marks=pytest.mark.slow)])
async def test_a_hint_gives_a_move_and_its_reason(world, workers):
    await world.restart(search_workers=workers)
    first, second = await world.game(2)
    await world.arrange(
        gold=1, hand=["raider"], front=["farm", "raven", "merchant"], deck=["raven"]
    )
    assert "turn" in await second.says("hint")
    hint = await first.press(world.board(), "Hint")
    suggested = re.search(r"\*\*\w+ (.+?)\.\*\* \w.+\.", text_of(hint))[1]
    await first.press(hint, "Do it")
    assert suggested in text_of(world.board())


async def test_hints_are_off_in_rated_games(world):
    await world.restart(cards=builtin_cards())
    first, _ = await world.game(2, rated=True)
    assert "Hint" not in labels_of(world.board())
    assert "Hints are off" in await first.says("hint")


@pytest.mark.slow
async def test_a_review_finds_the_worst_turns_of_a_careless_game(world):
    first, _ = await world.game(2)
    await world.play_on()
    review = text_of(await first.press(world.board(), "Review my game"))
    assert 1 <= review.count("It prefers") <= 3
    assert "This is an estimate" in review
    onlooker = await world.person("Onlooker").press(world.board(), "Review my game")
    assert "for those who played" in text_of(onlooker)


async def test_a_review_judges_no_move_that_was_made_for_a_player(world):
    absent, present = await world.game(2)
    while await world.table():
        table = await world.table()
        away = table.seats[table.game.to_move].user == absent.id
        await (world.wait(301) if away else world.move_by_autocomplete(present))
    assert "found no turn" in text_of(await absent.press(world.board(), "Review my game"))


async def test_with_no_workers_a_review_says_so(world):
    await world.restart(search_workers=0)
    first, _ = await world.game(2)
    await world.play_on()
    assert "turned reviews off" in text_of(await first.press(world.board(), "Review my game"))
