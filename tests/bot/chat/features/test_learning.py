"""The tutorial, hints and reviews."""

import asyncio
import re

import pytest
from msgspec.structs import replace

from engine import builtin_cards
from engine.cards.sets import DEFAULT_SET
from harness.simulated import UNMETERED, labels_of, open_moves, text_of
from tests.support.positions import CARDS

SHORT_GAMES = replace(CARDS, round_limit=5)


async def follow(learner, lesson):
    """Do what the lesson's last instruction says, knowing nothing else."""
    [label] = re.findall(r"\*\*(.+?)\*\*", text_of(lesson).rpartition("👉")[2].splitlines()[0])
    assert open_moves(lesson)[0] == label  # right under the instruction
    return await learner.press(lesson, label)


async def test_the_tutorial_can_be_played_through_and_offers_an_easy_game(world):
    learner = world.person("Astrid")
    lesson = await learner.command("tutorial")
    for step in range(1, 8):
        assert f"step {step} of 7" in text_of(lesson) and lesson.attachments
        assert "🔎" in text_of(lesson) and "Your turn" in text_of(lesson)
        lesson = await follow(learner, lesson)
    assert "Astrid wins" in text_of(lesson)
    assert f"{builtin_cards(DEFAULT_SET).sets.each_clan} from sets" in text_of(lesson)
    assert world.messages() == [] and await world.table() is None

    await learner.press(lesson, "Play an easy computer")
    assert world.pinged() == [learner]
    assert "step 1 of 7" in await learner.says("tutorial")


async def test_the_tutorial_explains_wrong_moves_and_resumes_after_a_restart(world):
    learner = world.person("Astrid")
    lesson = await learner.command("tutorial")
    assert "Discarding would give up" in text_of(await learner.press(lesson, "Discard Trade Ship"))
    lesson = await follow(learner, lesson)
    other = await learner.press(lesson, "Activate Harbour")
    assert "This step is about Trade Ship" in text_of(other)
    lesson = await follow(learner, await follow(learner, other))
    assert not [move for move in open_moves(lesson) if move.startswith(("Play", "Activate"))]
    await learner.press(lesson, "Continue later")
    await world.restart()
    assert "step 4 of 7" in await learner.says("tutorial")


async def test_the_tutorial_works_in_persian_and_in_text_mode(world):
    learner = world.person("آستا")
    await learner.command("settings", language="fa", text_mode=True)
    lesson = await learner.command("tutorial")
    for _ in range(7):
        assert not lesson.attachments and "ردیف عرضه" in text_of(lesson)
        assert not re.search("رنگ|ردیف تو|تخته|بالا", text_of(lesson))
        lesson = await follow(learner, lesson)
    assert "برنده" in text_of(lesson)


async def test_in_text_mode_the_tutorial_points_at_nothing_in_a_picture(world):
    learner = world.person("Astrid")
    await learner.command("settings", text_mode=True)
    lesson = await learner.command("tutorial")
    for _ in range(7):
        assert not re.search(r"\b(colour|row|board|shape|symbol)s?\b", text_of(lesson))
        lesson = await follow(learner, lesson)


async def finish_the_tutorial(world, learner):
    await world.app.store.preferences.set_personal(learner.id, "tutorial_step", 6)
    return await follow(learner, await learner.command("tutorial"))


async def test_the_offer_opens_one_game_in_a_thread_if_the_channel_is_taken(world):
    [learner] = await world.lobby(1)
    offer = await finish_the_tutorial(world, learner)
    for _ in range(2):
        await learner.press(offer, "Play an easy computer")
    assert len(world.channel.threads) == 1 and world.pinged(world.thread()) == [learner]


async def test_where_there_are_no_threads_none_is_offered_and_that_game_is_private(world):
    await world.restart(limits=replace(UNMETERED, threads=False), cards=SHORT_GAMES)
    [learner] = await world.lobby(1)
    assert "thread" not in await learner.says("new")
    new = world.env.bot.tree.get_command("nar").get_command("new")
    assert "thread" not in [option.name for option in new.parameters]
    await learner.press(await finish_the_tutorial(world, learner), "Play an easy computer")
    panel = await learner.press(await learner.command("games"), "Go on with my private game")
    while open_moves(panel):
        assert panel.attachments
        panel = await world.move_by_tapping(learner, panel)
    assert "win" in text_of(panel) and len(world.messages()) == 1 and not world.channel.threads


async def test_the_tutorial_keeps_to_the_language_of_the_lobby_that_offered_it(world):
    [learner] = await world.lobby(1, language="fa")
    lesson = await learner.press(world.board(), "آموزش")
    await learner.command("leave")
    assert "گام ۲" in text_of(await follow(learner, lesson))


@pytest.mark.parametrize("workers", [0, pytest.param(1, marks=pytest.mark.slow)])
async def test_a_hint_gives_a_move_and_its_reason(world, workers):
    await world.restart(search_workers=workers)
    first, second = await world.game(2)
    await world.arrange(
        gold=1, hand=["raider"], front=["farm", "raven", "merchant"], deck=["raven"]
    )
    assert "turn" in await second.says("hint")
    on_the_panel = await first.tap("Hint")
    assert "💡" in text_of(on_the_panel) and "Do it" in labels_of(on_the_panel)
    hint = await first.command("hint")
    suggested = re.search(r"\*\*\w+ (.+?)\.\*\* \w.+\.", text_of(hint))[1]
    await first.press(hint, "Do it")
    assert suggested in text_of(world.board())


async def test_hints_are_off_in_rated_games(world):
    await world.restart(cards=builtin_cards())
    first, _ = await world.game(2, rated=True)
    assert "Hint" not in labels_of(await first.panel())
    assert "Hints are off" in await first.says("hint")


@pytest.mark.slow
async def test_a_review_finds_the_worst_turns_of_a_careless_game(world):
    first, _ = await world.game(2)
    await world.play_on()
    review = text_of(await first.press(world.board(), "Review my game"))
    assert 1 <= review.count("It prefers") == review.count("In trial games") <= 3
    assert "This is an estimate" in review
    onlooker = await world.person("Onlooker").press(world.board(), "Review my game")
    assert "for those who played" in text_of(onlooker)


async def test_a_review_that_has_to_wait_says_so_and_then_leads_back_to_the_replay(
    world, monkeypatch
):
    first, second = await world.game(2)
    await world.play_on(moves=4)
    await world.play_out()
    review = world.app.reviews.review

    async def just_after_anothers(table, *arguments, **options):
        ahead = review(table, first.id, [], on_waiting=None)
        return (await asyncio.gather(ahead, review(table, *arguments, **options)))[1]

    monkeypatch.setattr(world.app.reviews, "review", just_after_anothers)
    monkeypatch.setattr(world.app.search, "run_when_free", lambda *_: asyncio.sleep(0, []))
    answer = await second.press(await second.command("replay"), "Review my game")
    meanwhile = world.requests("PATCH", "/@original")[-2]
    assert "Another review is under way" in meanwhile.json["content"]
    assert "This is an estimate" in text_of(answer)
    assert labels_of(answer) == ["Back to the replay"]


async def test_a_review_judges_no_move_that_was_made_for_a_player(world):
    await world.restart(cards=SHORT_GAMES)
    absent, present = await world.game(2)
    while await world.table():
        table = await world.table()
        away = table.seats[table.game.to_move].user == absent.id
        await (world.wait(301) if away else world.move_by_autocomplete(present))
    review = await absent.press(await absent.command("replay"), "Review my game")
    assert "nothing of yours to review" in text_of(review)
    assert "Step through the game" in labels_of(await absent.press(review, "Back to the replay"))


async def test_with_no_workers_a_review_says_so(world):
    await world.restart(search_workers=0)
    first, _ = await world.game(2)
    await world.play_on(moves=2)
    await world.play_out()
    assert "turned reviews off" in text_of(await first.press(world.board(), "Review my game"))
