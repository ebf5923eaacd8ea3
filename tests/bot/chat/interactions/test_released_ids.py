"""The controls that version 1.0 posted, and its database, go on working."""

import shutil
from pathlib import Path

import pytest

from bot.chat import features
from bot.chat.interactions import routing
from bot.tables.model import Status
from engine import legal_actions
from engine.rules.actions import kind_of
from harness.simulated import labels_of, later_backend, open_moves, text_of

features.load()

RELEASED = Path(__file__).parents[3] / "released" / "1.0.0" / "nar.db"
T = "0123456789ab"
BARE = (
    "hint review hand resend peek cards replay rules more pause resume join computers cut rematch "
    "start leave leave-game end close-lobby end-game"
)
# Each id as that version wrote it, with what a menu's choice added, and what it means now.
IDS = [
    *((f"nar:{verb}:{T}", (), verb) for verb in BARE.split()),
    *(
        (f"nar:{verb}:{t}", (), verb)
        for verb in ("dismiss", "settings", "tutorial")
        for t in (T, "")
    ),
    *((f"nar:{verb}:", (), verb) for verb in ("forget", "tutorial-leave", "easy-game")),
    (f"nar:cut-form:{T}:fa", (), f"cut-form:{T}:fa"),
    (f"nar:choose:{T}:pass", (), f"panel:{T}:0"),
    (f"nar:pick:{T}:7:buy:25", ("3",), f"pick:{T}:7:buy:3"),
    (f"nar:move:{T}:7:play:attack:2", (), f"move:{T}:7:play.attack.2:1"),
    (f"nar:move:{T}:7:pass::", (), f"move:{T}:7:pass..:1"),
    ("nar:set::personal:language", ("default",), "set:personal:language:default"),
    ("nar:set::server:rated:on", (), "set:server:rated:on"),
    (f"nar:step:{T}:back:4", (), f"step:{T}:4"),
    (f"nar:step:{T}:round", ("12",), f"step:{T}:12"),
    ("nar:rules::icons", (), "rules::icons"),
    (f"nar:remove:{T}", ("u1456074443980800008",), f"remove:{T}:u1456074443980800008"),
    (f"nar:rated:{T}:1", (), f"rated:{T}:1"),
    (f"nar:vote:{T}:release:2", (), f"vote:{T}:release:2:1:0"),
    (f"nar:propose:{T}", ("pause/",), f"propose:{T}:pause:"),
    (f"nar:computer:{T}:hard", (), f"computer:{T}:hard"),
    ("nar:tutor::2:activate", ("harbour",), "tutor:2:activate.harbour."),
    ("nar:tutor::2:activate", (), "tutorial"),
]


def test_every_verb_of_the_release_is_listed():
    assert len({old.split(":")[1] for old, _, _ in IDS}) == 39


@pytest.mark.parametrize(("old", "chosen", "meaning"), IDS)
def test_a_released_id_means_what_it_did(old, chosen, meaning):
    control = routing.pressed({"custom_id": old, "values": chosen})
    assert control.id.startswith(f"n2:{meaning}") and getattr(control, "table", "") in old


@pytest.fixture
def simcord_bot(simcord_bot, monkeypatch):
    monkeypatch.setattr("simcord.env.Backend", later_backend)
    return simcord_bot


@pytest.fixture
async def upgraded(world, tmp_path):
    """The release's database, with the people and the channels that it names."""
    base = 1456074443980800000

    def made(number, make):
        return world.with_id(base + number, make)

    world.guild = world.env.create_guild("Released", id=base + 3)
    world.channel, *channels = [
        made(number, lambda: world.guild.create_text_channel("hall"))
        for number in (6, 303, 304, 305)
    ]
    astrid, bahram = (
        made(7, lambda: world.person("Astrid")),
        made(8, lambda: world.person("Bahram")),
    )
    made(21, lambda: astrid.dm)
    made(24, lambda: bahram.dm)
    world.database = Path(shutil.copy(RELEASED, tmp_path / "released.db"))
    await world.restart()
    return astrid, bahram, *channels


async def as_posted(world, channel, *controls):
    """The table's live message, under the id that the database has for it."""
    table = await world.table(channel)
    display = await world.app.store.displays.get(table.id)
    live = display.board if table.game else display.lobby
    ids = [control.format(table.id) for control in controls]
    return table, world.with_id(live.message, lambda: world.post_controls(channel, *ids)), ids


@pytest.mark.slow
async def test_the_releases_lobby_is_joined_cut_started_and_played_to_the_end(world, upgraded):
    astrid, bahram, _, channel, _ = upgraded
    posted = ("nar:join:{}", "nar:cut-form:{}:en", "nar:start:{}")
    _, lobby, (join, cut, _) = await as_posted(world, channel, *posted)
    assert "already have a seat" in text_of(await bahram.use(lobby, join))
    await bahram.fill_in(lobby, cut, "fjord")
    start = f"nar:start:{(await world.table(channel)).id}"
    await astrid.use(world.post_controls(channel, start), start)
    await world.play_on(channel=channel)
    assert "fjord" in text_of(world.messages(channel)[0]) and "win" in text_of(world.board(channel))


async def test_the_releases_running_games_go_on_from_its_pickers_to_the_end(world, upgraded):
    *_, persian, _, english = upgraded
    for channel, winner in ((english, "win"), (persian, "برنده")):
        table, board, [choose] = await as_posted(world, channel, "nar:choose:{}:buy")
        mover = await world.mover(channel)
        assert open_moves(await mover.use(board, choose))
        action = next(a for a in legal_actions(table.game) if kind_of(a) != "buy")
        pick = (f"nar:pick:{table.id}:{table.move_number}:{kind_of(action)}:0", action.card)
        confirm = f"nar:move:{table.id}:{table.move_number}:{kind_of(action)}:{action.card}:"
        picker = world.post_controls(channel, pick, confirm)
        await mover.use(picker, pick)
        assert (await world.table(channel)).game.history[table.move_number].card == action.card
        moved = (await world.table(channel)).game
        await mover.use(picker, confirm)
        assert (await world.table(channel)).game == moved
        await world.delete_message(picker)
        await world.play_on(channel=channel, moves=2)
        await world.play_out(channel)
        [final] = world.messages(channel)
        assert winner in text_of(final)


async def test_the_releases_open_vote_can_be_answered_and_withdrawn(world, upgraded):
    _, bahram, channel, *_ = upgraded
    table, board, [agree] = await as_posted(world, channel, "nar:vote:{}:end:")
    assert table.votes[0].proposer == table.host
    await bahram.use(board, agree)
    assert (await world.app.store.tables.get(table.id)).status is Status.CLOSED


async def test_the_releases_finished_game_keeps_its_ratings_its_replay_and_its_rematch(
    world, upgraded
):
    astrid, bahram, *_ = upgraded
    replay, rematch = "nar:replay:f5b16522b791", "nar:rematch:f5b16522b791"
    final = world.post_controls(world.channel, replay, rematch)
    assert "Step through the game" in labels_of(await bahram.use(final, replay))
    assert "(1 game)" in await bahram.says("leaderboard")
    await bahram.use(final, rematch)
    assert world.pinged() == [astrid] and (await world.table()).rated
    chosen = [await world.app.store.preferences.of_person(p.id) for p in (astrid, bahram)]
    assert [personal.skip_confirm for personal in chosen] == [True, None]
