"""Whatever Discord refuses of a message, play goes on with a plainer form of it."""

import pytest

from engine import builtin_cards
from harness.simulated import open_moves, text_of
from render.text.words import Words
from tests.support.tournaments import TournamentDriver

REASONS = [(400, 20009), (413, 40005), (403, 400001), (400, 999999)]


name_of = Words("en").card


def any_file(method, body, files):
    return files


async def test_a_panel_whose_picture_is_refused_comes_in_words(world, caplog):
    for status, code in REASONS:
        someone = world.person(f"Player {status} {code}")
        with world.refusing(any_file, status, code):
            panel = await someone.command("daily")
            assert not panel.attachments and "Harbour" in text_of(panel), code
            after = await world.move_by_tapping(someone, panel)
        assert open_moves(after) and not after.attachments, code
        assert f"({status}, code {code}: Refused by a filter). A plainer form" in caplog.text


async def test_every_warning_about_a_reply_names_its_table_server_and_channel(world, caplog):
    first, _ = await world.game(2)
    panel, location = await first.panel(), (await world.table()).location
    with world.refusing(any_file):
        await first.press(panel, "Activate Harbour")
    with world.refusing(lambda method, *_: method == "PATCH", 404, 10008):
        await first.member.slash(world.channel, "nar hand")
    for warning in ("refused a picture in an edit", "refused a message", "did not reach Discord"):
        assert warning in caplog.text
    assert all(message.startswith(f"{location}: ") for message in caplog.messages)


async def test_a_private_picture_that_is_refused_gives_way_to_its_description(world):
    first, _ = await world.game(2)
    described = (await first.command("hand")).attachments[0].description
    with world.refusing(any_file):
        hand = await first.command("hand")
    assert described.partition(".")[0] in text_of(hand) and not hand.attachments


async def test_a_refused_name_leaves_the_panel_its_picture_and_its_moves(world):
    astrid = world.person("Astrid")
    await world.move_by_tapping(astrid, await astrid.command("daily"))
    with world.refusing(lambda _, body, files: "Astrid" in body, 400, 200000):
        panel = await astrid.command("daily")
    assert "Discord refused what I wrote" in text_of(panel)
    assert open_moves(panel) and panel.attachments


async def test_when_a_label_is_refused_the_person_is_pointed_to_the_commands(world):
    with world.refusing(lambda _, body, files: "Harbour" in body):
        panel = await world.person("Astrid").command("daily")
    assert "commands still work" in text_of(panel) and not open_moves(panel)


async def test_a_refused_transcript_is_said_to_be_missing(world):
    first, _ = await world.game(2)
    await world.play_out()
    with world.refusing(any_file):
        assert "Discord refused the file" in await first.says("replay")


@pytest.mark.parametrize(("status", "code"), REASONS)
async def test_with_every_picture_refused_boards_and_hands_come_in_words(
    world, caplog, status, code
):
    with world.refusing(any_file, status, code):
        first, second = await world.game(2)
        await first.command("activate", card="harbour")
        table, [_, board] = await world.table(), world.messages()
        assert not table.stalled and world.pinged() == [second]
        assert all(name_of(card) in text_of(board) for card in table.game.market)
        [hand] = second.dms
        assert name_of(table.game.current.hand[0]) in text_of(hand)
        await world.play_out()
    assert "win" in text_of(world.board()) and await world.app.store.tables.behind() == []
    assert f"code {code}: Refused by a filter" in caplog.text
    assert f"channel {world.channel.id}): Discord refused" in caplog.text


async def test_a_board_in_words_keeps_them_when_edited_and_gets_its_picture_back(world):
    with world.refusing(any_file):
        first, _ = await world.game(2)
        board, [offer, *_] = world.board(), (await world.table()).game.market
        await first.command("pause")
        assert "paused" in text_of(world.board()) and name_of(offer) in text_of(world.board())
    await first.command("pause")
    assert world.board().id == board.id and world.board().attachments


async def test_a_refused_name_leaves_a_board_that_pings_and_can_be_played_from(world):
    with world.refusing(lambda _, body, files: "Astrid" in body, 400, 200000):
        first, second = await world.game(2)
        await first.command("activate", card="harbour")
        assert world.pinged() == [second] and world.board().attachments
        await world.move_by_tapping(second, await second.panel())
    assert (await world.table()).move_number == 2 and len(world.messages()) == 2


async def test_a_tournament_is_held_with_its_pictures_and_its_threads_names_refused(world):
    driver = TournamentDriver(world)
    with world.refusing(lambda _, body, files: files or "'name': 'Tournament" in body):
        await driver.start(2)
        assert [thread.name for thread in driver.threads] == ["Nar"]
        await driver.play_round()
    standings, announcement = map(text_of, driver.messages)
    assert "final standings" in standings and "wins the tournament" in announcement


async def test_a_challenger_hears_of_a_decline_though_the_name_in_it_is_refused(world):
    astrid, bahram = world.person("Astrid"), world.person("Bahram")
    await astrid.command("new", opponent=bahram.member)
    with world.refusing(lambda _, body, files: "Bahram" in body):
        await bahram.press(world.board(), "Decline")
    assert world.pinged() == [astrid] and f"<@{astrid.id}>" in world.board().content


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "fa"])
async def test_a_whole_game_by_the_panel_with_every_picture_refused(world, language):
    async def by_panel(mover):
        await world.move_by_tapping(mover, await mover.panel())

    await world.restart(cards=builtin_cards("saga"))
    with world.refusing(any_file):
        people = await world.game(2, language=language)
        await world.play_on(by_panel)
    assert "🏆" in text_of(world.board()) and len(world.messages()) == 2
    assert [len(someone.dms) for someone in people] == [1, 1]
