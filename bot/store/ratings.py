"""Moving ratings when a rated game ends, and keeping them fair when a player is forgotten.

A person who is forgotten leaves their rating and their last day's rated games under their alias.
Otherwise they could lose to a friend over and over, as a newcomer whom the friend had never met.
"""

from typing import NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.store.aliases import alias_of
from bot.store.database import Transaction
from bot.tables import ratings, results
from bot.tables.model import FORGOTTEN, Table
from bot.tables.ratings import REPEAT_SECONDS, RatedPlayer, Skill
from bot.tables.results import Placing


class Rerating(NamedTuple):
    before: int
    after: int
    meetings: int  # the most recent rated games with any one of the others


class _Rated(NamedTuple):
    user: int
    alias: int | None  # None for someone who was forgotten before aliases were kept
    skill: Skill
    recent_games: set[str]


class _SkillChange(Struct, frozen=True):
    """What one game did to a seat's rating. It is stored so that a ruling can reverse it."""

    before: Skill
    meetings: list[int]
    after: Skill | None = None


async def rerate(
    db: Transaction, table: Table, placings: list[Placing], unix_time: float
) -> dict[int, Rerating]:
    """Store the new ratings of a rated game that has ended, and return the changes by user.

    If the game has been rated before, that is reversed, and it is rated afresh from the ratings
    that its players had then. What their later games did is kept. Call this while the game's
    old results are still stored.
    """
    players = [await _player(db, table, seat, unix_time) for seat in range(len(table.seats))]
    old = await _stored_changes(db, table.id) or [
        await _unstored_change(db, table, own, players) for own in players
    ]
    everyone = [RatedPlayer(p, old[p.seat].before, old[p.seat].meetings) for p in placings]
    skills = dict(zip((p.seat for p in placings), ratings.rerated(everyone), strict=True))
    new = [replace(change, after=skills.get(seat)) for seat, change in enumerate(old)]
    for seat, player in enumerate(players):
        await _move(db, table, seat, player, old[seat], new[seat])
    sql = "INSERT OR REPLACE INTO rating_changes VALUES (?, ?)"
    await db.execute(sql, (table.id, msgspec.json.encode(new).decode()))
    sql = "UPDATE forgotten_games SET ended_at = ? WHERE table_id = ?"
    await db.execute(sql, (unix_time, table.id))
    return {
        player.user: Rerating(change.before.rating, change.after.rating, max(change.meetings))
        for player, change in zip(players, new, strict=True)
        if change.after
    }


async def forget_ratings(db: Transaction, user: int, unix_time: float) -> None:
    """Delete a person's ratings, keeping under their alias those with a running or recent game."""
    values = {"user": user, "alias": await alias_of(db, user), "since": unix_time - REPEAT_SECONDS}
    await db.execute(
        "INSERT OR IGNORE INTO forgotten_games SELECT table_id, :alias, guild_id, NULL, ended_at"
        " FROM results WHERE user_id = :user AND rating_after IS NOT NULL AND ended_at > :since"
        " UNION ALL SELECT table_id, :alias, guild_id, seat.key, NULL"
        " FROM members CROSS JOIN tables ON tables.id = table_id,"
        " json_each(iif(json_valid(record), record, '{}'), '$.seats') AS seat"
        " WHERE user_id = :user AND status = 'playing' AND json_extract(seat.json, '$.rated')"
        " AND json_extract(seat.json, seat.fullkey || '.holders[0]') = :user",
        values,
    )
    await db.execute(
        "INSERT OR REPLACE INTO forgotten_ratings SELECT guild_id, :alias, mu, sigma FROM ratings"
        " WHERE user_id = :user"
        " AND guild_id IN (SELECT guild_id FROM forgotten_games WHERE alias = :alias)",
        values,
    )
    await db.execute("DELETE FROM ratings WHERE user_id = ?", (user,))


async def _stored_changes(db: Transaction, table_id: str) -> list[_SkillChange]:
    sql = "SELECT by_seat FROM rating_changes WHERE table_id = ?"
    [by_seat] = next(iter(await db.execute_fetchall(sql, (table_id,))), ["[]"])
    return msgspec.json.decode(by_seat, type=list[_SkillChange])


async def _unstored_change(
    db: Transaction, table: Table, own: _Rated, players: list[_Rated]
) -> _SkillChange:
    """Return the change that 1.0 or 1.1 made, from their rounded ratings, or an empty one."""
    for before, after, meetings, games in await db.execute_fetchall(
        "SELECT rating_before, rating_after, meetings, games FROM results"
        " JOIN ratings USING (guild_id, user_id)"
        " WHERE table_id = ? AND user_id = ? AND rating_after IS NOT NULL",
        (table.id, own.user),
    ):
        if games == 1 and before == Skill().rating:
            return _SkillChange(Skill(), [meetings], own.skill)
        sigma = own.skill.sigma
        return _SkillChange(Skill.rated(before, sigma), [meetings], Skill.rated(after, sigma))
    return _SkillChange(own.skill, [_meetings(own, other) for other in players if other is not own])


async def _move(
    db: Transaction, table: Table, seat: int, player: _Rated, old: _SkillChange, new: _SkillChange
) -> None:
    """Take the old change out of a player's rating, and put the new one in."""
    if old.after == new.after:
        return
    skill = player.skill.moved(old.after or old.before, new.after or new.before)
    if player.user != FORGOTTEN:
        person, games = results.credited(table, seat), bool(new.after) - bool(old.after)
        assert person is not None
        await db.execute(
            "INSERT INTO ratings VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE"
            " SET games = games + excluded.games, mu = excluded.mu, sigma = excluded.sigma,"
            " name = iif(?, name, excluded.name)",  # an old game may have an old name
            (table.guild, person.id, person.name, skill.mu, skill.sigma, games, bool(table.ruling)),
        )
        sql = "DELETE FROM ratings WHERE guild_id = ? AND user_id = ? AND games <= 0"
        await db.execute(sql, (table.guild, person.id))
    elif player.alias:
        sql = "INSERT OR REPLACE INTO forgotten_ratings VALUES (?, ?, ?, ?)"
        await db.execute(sql, (table.guild, player.alias, skill.mu, skill.sigma))


async def _player(db: Transaction, table: Table, seat: int, unix_time: float) -> _Rated:
    if (user := table.seats[seat].holders[0]) == FORGOTTEN:
        sql = "SELECT alias FROM forgotten_games WHERE table_id = ? AND seat = ?"
        [alias] = next(iter(await db.execute_fetchall(sql, (table.id, seat))), [None])
    else:
        alias = await alias_of(db, user)
    who = {"guild": table.guild, "user": user, "alias": alias}
    skills = await db.execute_fetchall(
        "SELECT mu, sigma FROM ratings WHERE guild_id = :guild AND user_id = :user UNION ALL"
        " SELECT mu, sigma FROM forgotten_ratings WHERE guild_id = :guild AND alias = :alias",
        who,
    )
    games = await db.execute_fetchall(
        "SELECT table_id FROM results WHERE user_id = :user AND guild_id = :guild"
        " AND ended_at > :since AND rating_after IS NOT NULL UNION ALL SELECT table_id"
        " FROM forgotten_games WHERE alias = :alias AND guild_id = :guild AND ended_at > :since",
        who | {"since": unix_time - REPEAT_SECONDS},
    )
    return _Rated(user, alias, Skill(*next(iter(skills), ())), {row[0] for row in games})


def _meetings(own: _Rated, other: _Rated) -> int:
    """Count the recent games that they shared, which is all if `other` cannot be recognised."""
    return len(own.recent_games & other.recent_games if other.alias else own.recent_games)
