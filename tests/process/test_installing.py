"""Installed outside the checkout, with only what the package declares, Nar hosts a whole game."""

import shutil
import subprocess
import sys

import pytest

from engine import builtin_cards
from harness.loopback.games import ScriptedGame
from harness.loopback.party import Party
from harness.loopback.people import Person
from harness.loopback.process import CHECKOUT, BotProcess

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]


def run(*command, folder):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as a repository of its own, so that uncommitted changes are tested too."""
    copy = tmp_path_factory.mktemp("repository")
    not_ignored = ("--cached", "--others", "--exclude-standard")
    for name in run("git", "ls-files", "-z", *not_ignored, folder=CHECKOUT).split("\0"):
        if (CHECKOUT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, copy / name)
    author = ("-c", "user.name=Nar", "-c", "user.email=nar@example.invalid")
    run("git", "init", folder=copy)
    run("git", "add", "--all", folder=copy)
    run("git", *author, "commit", "--no-gpg-sign", "--message", "Nar", folder=copy)
    return copy


@pytest.fixture
def wheel(repository, tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", folder=repository)
    [built] = (tmp_path / "dist").glob("*.whl")
    return built


@pytest.fixture
def git_url(repository):
    return f"git+{repository.as_uri()}"


@pytest.fixture(params=["wheel", "git_url"])
def installed(request, tmp_path, monkeypatch):
    """The programs of a new virtual environment into which pip has installed Nar."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    programs = tmp_path / "venv" / "bin"
    run(sys.executable, "-m", "venv", programs.parent, folder=tmp_path)
    run(programs / "pip", "install", request.getfixturevalue(request.param), folder=tmp_path)
    return programs


async def test_an_installed_nar_hosts_a_game_on_saga_to_its_final_score(
    installed, loopback, tmp_path
):
    assert "Run the bot" in run(installed / "nar", "--help", folder=tmp_path)
    world = loopback.world
    game = ScriptedGame(world.add_channel(), [Person(world, "Astrid"), Person(world, "Bjorn")])
    async with BotProcess(loopback, tmp_path, python=installed / "python") as bot:
        await bot.start()
        await game.open_lobby()
        await game.start()
        table_id = (await Party(game.channel, game.people, bot.database).stored()).id
        final = await game.play_to_the_end()
        assert await bot.stop() == 0
    assert "Astrid" in final.content
    assert "Bjorn" in final.content
    assert loopback.refused == []
    assert bot.unexpected_errors == []
    table = await Party(game.channel, game.people, bot.database, table_id).stored()
    assert table.cards == builtin_cards("saga")
    assert table.game.over
