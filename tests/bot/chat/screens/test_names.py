"""What people are called, in messages and in pictures' descriptions."""

import re
from types import SimpleNamespace

import pytest

from bot.chat.screens.names import name_of, told_apart
from engine import builtin_cards
from harness.simulated import labels_of, text_of
from render.text.words import Words
from tests.support.positions import player


@pytest.mark.parametrize(
    "names",
    [["Sam", "sam", "Kim"], ["Sam", "Sam", "Sam (2)"], ["Sam (1)", "Sam", "Sam", "Sam (2)"]],
)
def test_no_names_stay_alike_even_if_one_imitates_the_cure(names):
    assert len({name.casefold() for name in told_apart(Words("en"), names)}) == len(names)


async def test_equal_names_are_told_apart_everywhere(world):
    await world.restart(cards=builtin_cards())
    people = [world.person(f"user{n}", nick) for n, nick in enumerate(("Sam", "Sam", "Sam"))]
    first, second, third = await world.game(people, rated=True)
    moment = {"cards": builtin_cards(), "gold": 1, "deck": ["farm"], "others": [player()] * 2}
    await world.arrange(hand=["attack"], **moment)
    question = await first.tap("Play Attack")
    assert labels_of(question)[:2] == ["Target Sam (2)", "Target Sam (3)"]
    await first.press(question, "Target Sam (3)")
    await second.command("pause")
    seen = [text_of(world.board()), world.board().attachments[0].description]
    await world.play_on(moves=3)
    await world.play_out()
    seen += [world.log(), await third.history(), await third.says("leaderboard")]
    assert "took 1 Viking from Sam (3)" in seen[0] and "Sam (2) paused" in seen[0]
    assert not re.search(r"Sam(?! \(\d\))", "\n".join(seen))


async def test_a_name_is_refreshed_wherever_it_shows_when_its_owner_acts(world):
    await world.restart(cards=builtin_cards())
    rude, other = world.person("user", "Rude"), world.person("Bahram")
    docks = world.guild.create_text_channel("docks")
    await world.game([rude, other], rated=True)
    await rude.press(await rude.command("leave"), "Resign")
    await world.game([rude, other], docks)
    await rude.command("pause", docks)
    assert "Rude" in await other.says("leaderboard")

    await world.rename(rude, "Polite")
    await rude.command("rules")
    shown = [world.log(docks).partition("begins")[2], world.board(docks).attachments[0].description]
    assert all(
        "Polite" in text and "Rude" not in text
        for text in [*shown, await other.says("leaderboard")]
    )
    await rude.command("hand", rude.dm)
    assert "Polite" in text_of(world.board(docks))


async def test_a_name_is_refreshed_in_a_game_that_its_owner_has_left(world):
    await world.restart(cards=builtin_cards())
    rude, other = world.person("user", "Rude"), world.person("Bahram")
    await world.game([rude, other, world.person("Cyrus")], rated=True)
    await rude.press(await rude.command("leave"), "Leave the game")
    await world.rename(rude, "Polite")
    await rude.command("rules", world.guild.create_text_channel("docks"))
    await other.press(await other.command("leave"), "Leave the game")
    assert "Polite" in await other.says("leaderboard") and "Rude" not in world.stored()


@pytest.mark.parametrize("nick", ["민수99", "さくら2", "ᗩᔕTᖇIᗪ", "นภา"])
def test_the_username_serves_where_the_fonts_would_lose_a_name(nick):
    assert name_of(SimpleNamespace(name="minsu", display_name=nick)) == "minsu"


async def test_a_seat_has_the_name_that_the_fonts_can_draw(world):
    await world.game([world.person("minsu", "민수99"), world.person("kaveh", "کاوه 🎲")])
    assert sorted(seat.name for seat in (await world.table()).seats) == ["minsu", "کاوه 🎲"]
    assert "minsu" in text_of(world.messages()[0])
