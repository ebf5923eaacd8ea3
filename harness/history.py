"""A database with a long past, written as rows, for showing that no query grows with it."""

import random
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.store import files
from bot.tables import days
from bot.tables.model import DAY, HOUR
from engine.cards import Clan

GUILD, CHANNEL = 1, 2
REGULAR = 1  # has played every game
NOW = days.start_of("2027-01-15") + 12 * HOUR
TODAY = days.day_of(NOW)
_LAST_GAME = NOW - 40 * DAY  # before this month, and before anything that a sweep deletes


def name_of(user: int) -> str:
    return f"Viking {user}"


def write_history(path: Path, *, games: int, people: int, daily_days: int) -> None:
    """Rated games of three in one channel, and an attempt by everyone at each past daily deal.

    The tables have no readable record, so they can be searched for but not loaded.
    """
    files.prepare(path)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("INSERT INTO guilds (guild_id) VALUES (?)", (GUILD,))
        db.execute("INSERT INTO card_sets VALUES ('past', '{}')")
        _write_games(db, games, people)
        db.executemany(
            "INSERT INTO champions VALUES (?, ?, 2, ?, '', 8, ?)",
            ((str(n), GUILD, name_of(2), _LAST_GAME - n * DAY) for n in range(games // 4)),
        )
        past = [days.day_before(days.day_of(_LAST_GAME), n) for n in range(daily_days)]
        db.executemany(
            "INSERT INTO daily_attempts VALUES (?1, ?2, ?1 || '/' || ?2, 1, 5)",
            ((user, day) for user in range(1, people + 1) for day in past),
        )
        db.executemany(
            "INSERT INTO outages VALUES (?, 600, ?)", ((day, days.start_of(day)) for day in past)
        )


def _write_games(db: sqlite3.Connection, games: int, people: int) -> None:
    chance, clans = random.Random(1), [clan.value for clan in Clan]
    for game in range(games):
        table, ended = f"{game:012x}", _LAST_GAME - game * HOUR
        db.execute(
            "INSERT INTO tables (id, guild_id, channel_id, status, version, shown, ended_at, rules,"
            " card_set, record) VALUES (?, ?, ?, 'finished', 1, 1, ?, 1, 'past', '{}')",
            (table, GUILD, CHANNEL, ended),
        )
        db.execute("INSERT INTO log VALUES (?, 0, '{}')", (table,))
        db.execute("INSERT INTO displays VALUES (?, '{}')", (table,))
        users = [REGULAR, *(2 + (2 * game + n) % (people - 1) for n in range(2))]
        chance.shuffle(users)
        for place, user in enumerate(users, start=1):
            score, clan = chance.randint(20, 60), chance.choice(clans)
            db.execute("INSERT INTO members VALUES (?, ?, 0)", (table, user))
            db.execute(
                "INSERT INTO finished_names VALUES (?, ?, ?, ?)",
                (CHANNEL, name_of(user), ended, table),
            )
            db.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, 1500, 1510, 0, 'hard')",
                (table, user, GUILD, ended, place, score, clan),
            )
    db.executemany(
        "INSERT INTO ratings VALUES (?, ?, ?, ?, 3, 60)",
        ((GUILD, user, name_of(user), chance.gauss(25, 4)) for user in range(1, people + 1)),
    )
