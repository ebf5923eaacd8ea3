"""What a host sees on running `nar run`, when it works and when it cannot."""

import re
import socket
import sqlite3
from contextlib import closing

import pytest
import yarl

from harness.loopback.world import INVITED_BOT, TOKEN

pytestmark = pytest.mark.slow


async def last_words(bot):
    """The one line with which the bot refuses to start, apart from the log's first."""
    assert await bot.run_until_it_exits() > 0
    lines = [line for line in bot.output.splitlines() if " is starting, on Python " not in line]
    assert len(lines) == 1
    return lines[0]


async def test_the_first_run_creates_the_database_and_its_folder(bot):
    assert not bot.database.parent.exists()
    await bot.start()
    with closing(sqlite3.connect(f"{bot.database.as_uri()}?mode=ro", uri=True)) as database:
        assert database.execute("PRAGMA user_version").fetchone()[0] >= 1


async def test_the_log_has_an_invite_link_with_the_right_permissions_and_no_token(bot, loopback):
    await bot.start()
    assert await bot.stop() == 0
    [link] = re.findall(r"https://discord\.com/oauth2/authorize\S+", bot.output)
    query = yarl.URL(link).query
    assert int(query["client_id"]) == loopback.world.bot.id
    assert int(query["permissions"]) == INVITED_BOT == 309237763072
    assert set(query["scope"].split()) == {"bot", "applications.commands"}
    assert TOKEN not in bot.output


async def test_a_missing_token_is_explained(bot):
    del bot.settings["DISCORD_TOKEN"]
    message = await last_words(bot)
    assert "DISCORD_TOKEN is not set" in message
    assert "put its token in .env" in message


async def test_a_rejected_token_is_explained_and_not_repeated(bot):
    bot.settings["DISCORD_TOKEN"] = "an-outdated-secret"
    message = await last_words(bot)
    assert "rejected the token" in message
    assert "Reset it" in message
    assert "an-outdated-secret" not in message


async def test_an_unreachable_discord_is_explained(bot):
    # Bound but not listening, so the port refuses connections and nothing else can take it.
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        bot.url = f"http://127.0.0.1:{closed.getsockname()[1]}"
        message = await last_words(bot)
    assert "Cannot reach Discord" in message
    assert "internet connection" in message


async def test_an_unwritable_database_is_explained(bot):
    # A file where the folder should be stops root too, which permission bits would not.
    bot.database.parent.write_text("in the way")
    message = await last_words(bot)
    assert f"Cannot write the database {bot.database}" in message
    assert "Set NAR_DB" in message
