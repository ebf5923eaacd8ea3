-- A lobby, a board, a hand and a tournament's messages now share one kind of record. Fields that
-- it does not have are ignored when it is read, and json_patch leaves out those that are null.
CREATE TEMP TABLE posts AS
SELECT table_id, part.key AS role, part.value AS post, json_extract(part.value, '$.lobby') AS lobby
FROM displays, json_each(iif(json_valid(record), record, '{}')) AS part
WHERE part.key IN ('live', 'sending') AND part.type = 'object'
UNION ALL
SELECT table_id, 'replaced', old.value, json_extract(old.value, '$.lobby')
FROM displays, json_each(iif(json_valid(record), record, '{}'), '$.to_shrink') AS old
WHERE old.type = 'object';
CREATE INDEX temp.posts_by_table ON posts (table_id);

UPDATE displays SET record = json_patch('{}', json_object(
    'lobby', json_object(
        'message', (
            SELECT max(json_extract(post, '$.message')) FROM posts
            WHERE table_id = displays.table_id AND lobby
        ),
        'sending', json((
            SELECT json_object('nonce', json_extract(post, '$.marker')) FROM posts
            WHERE table_id = displays.table_id AND lobby AND role = 'sending'
        )),
        'restored', json(iif(json_extract(record, '$.restored'), 'true', NULL))
    ),
    'board', json_patch(
        coalesce((
            SELECT json_set(post, '$.announced', json(post)) FROM posts
            WHERE table_id = displays.table_id AND lobby IS NOT 1 AND role = 'live'
        ), '{}'),
        json_object(
            'sending', json((
                SELECT json_object('nonce', json_extract(post, '$.marker'), 'announced', json(post))
                FROM posts WHERE table_id = displays.table_id AND lobby IS NOT 1 AND role = 'sending'
            )),
            'outdated', json((
                SELECT json_group_array(json_extract(post, '$.message')) FROM posts
                WHERE table_id = displays.table_id AND lobby IS NOT 1 AND role = 'replaced'
            )),
            'restored', json(iif(json_extract(record, '$.restored'), 'true', NULL))
        )
    ),
    'hands', json((
        SELECT json_group_object(key, json_set(value,
            '$.picture_digest', json_extract(value, '$.digest'),
            '$.announced.turn', json_array(coalesce(json_extract(value, '$.round_announced'), 0), 0),
            '$.outdated', json('[' || coalesce(json_extract(value, '$.outdated'), '') || ']'),
            '$.sending', json(iif(json_extract(value, '$.sending'), json_object(
                'nonce', coalesce(json_extract(value, '$.marker'), hex(randomblob(12)))
            ), NULL))
        )) FROM json_each(record, '$.hands') WHERE type = 'object'
    ))
)) WHERE json_valid(record);
DROP TABLE posts;

UPDATE tournaments SET display = (
    SELECT json_group_object(key, json_patch(value, json_object('sending', json(iif(
        json_extract(value, '$.marker') != '',
        json_object('nonce', json_extract(value, '$.marker')), NULL
    ))))) FROM json_each(display) WHERE type = 'object'
) WHERE json_valid(display);

-- How many rounds a latecomer missed.
ALTER TABLE entrants ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;

-- Each tournament's winner, which is kept after the tournament is deleted.
CREATE TABLE champions (
    tournament_id   TEXT PRIMARY KEY,
    guild_id        INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id         INTEGER NOT NULL,
    name            TEXT NOT NULL,
    tournament_name TEXT NOT NULL,
    players         INTEGER NOT NULL,
    ended_at        REAL NOT NULL  -- Unix time
) WITHOUT ROWID;
CREATE INDEX champions_in_order ON champions (guild_id, ended_at);
CREATE INDEX champions_by_person ON champions (user_id, guild_id);
INSERT INTO jobs (job, clock, due_at)
SELECT json_object('type', 'record-champion', 'tournament', id), 'uptime', 0
FROM tournaments WHERE ended_at IS NOT NULL;

-- A table that was set aside now has the time of that as its end, and is deleted like a closed one.
UPDATE tables SET ended_at = coalesce((SELECT last_seen FROM uptime), strftime('%s', 'now'))
WHERE status = 'damaged';
DROP INDEX tables_closed;
CREATE INDEX tables_unscored ON tables (ended_at) WHERE status IN ('closed', 'damaged');

-- A game that a player resigned, or lost on a chess clock, is closed but is kept for its replay.
ALTER TABLE tables ADD COLUMN conceded INTEGER NOT NULL DEFAULT 0;

-- These leave out the open tables, so that a move does not have to write to them.
DROP INDEX tables_finished;
CREATE INDEX tables_ended ON tables (channel_id, status, ended_at) WHERE ended_at IS NOT NULL;
CREATE INDEX tables_by_date ON tables (channel_id, date(ended_at, 'unixepoch'), ended_at)
    WHERE (status = 'finished' OR conceded);

-- The names at each finished game, by which `/nar replay` finds it.
CREATE TABLE finished_names (
    channel_id INTEGER NOT NULL,
    name       TEXT NOT NULL,
    ended_at   REAL NOT NULL,
    table_id   TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (channel_id, name, ended_at, table_id)
) WITHOUT ROWID;
CREATE INDEX finished_names_by_table ON finished_names (table_id);
INSERT OR IGNORE INTO finished_names
SELECT channel_id, name.atom, ended_at, tables.id
FROM tables, json_tree(iif(json_valid(record), record, '{}'), '$.seats') AS name
WHERE status = 'finished' AND channel_id != 0 AND name.key = 'name' AND name.atom != '';

-- Each person's results added up, by the clan that they had most of. Server 0 is their DM, and
-- clan '' is none. The triggers keep it true, as long as a result is replaced and never updated.
CREATE TABLE totals (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    clan     TEXT NOT NULL,
    games    INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    rated    INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, clan)
) WITHOUT ROWID;
INSERT INTO totals
SELECT user_id, coalesce(guild_id, 0), coalesce(clan, ''), count(*), sum(place = 1), count(rating_after)
FROM results GROUP BY 1, 2, 3;
CREATE TRIGGER add_to_totals AFTER INSERT ON results BEGIN
    INSERT INTO totals VALUES (
        new.user_id, coalesce(new.guild_id, 0), coalesce(new.clan, ''),
        1, new.place = 1, new.rating_after IS NOT NULL
    ) ON CONFLICT DO UPDATE
    SET games = games + 1, wins = wins + excluded.wins, rated = rated + excluded.rated;
END;
CREATE TRIGGER take_from_totals AFTER DELETE ON results BEGIN
    UPDATE totals
    SET games = games - 1, wins = wins - (old.place = 1), rated = rated - (old.rating_after IS NOT NULL)
    WHERE (user_id, guild_id, clan) = (old.user_id, coalesce(old.guild_id, 0), coalesce(old.clan, ''));
    DELETE FROM totals WHERE user_id = old.user_id AND games = 0;
END;
DROP INDEX results_by_person;
CREATE INDEX results_by_score ON results (user_id, guild_id, score);
CREATE INDEX results_rated ON results (user_id, guild_id, ended_at, rating_before, rating_after)
    WHERE rating_after IS NOT NULL;
DROP INDEX results_by_guild;
CREATE INDEX results_by_guild ON results (guild_id, ended_at);
CREATE INDEX ratings_in_order ON ratings (guild_id, games < 5, mu DESC);

CREATE INDEX guilds_left ON guilds (left_at) WHERE left_at IS NOT NULL;
CREATE INDEX guilds_by_card_set ON guilds (own_cards) WHERE own_cards IS NOT NULL;
CREATE INDEX tournaments_by_card_set ON tournaments (card_set);
CREATE INDEX daily_attempts_by_day ON daily_attempts (day);
CREATE INDEX daily_entries_by_day ON daily_entries (day);

-- How long the bot was down on a day, and when it came back, which may be on a later day.
CREATE TABLE outages (
    day     TEXT PRIMARY KEY,
    seconds REAL NOT NULL,
    back_at REAL NOT NULL  -- Unix time
) WITHOUT ROWID;
CREATE INDEX outages_by_end ON outages (back_at);

-- The seed is now secret until the deal is closed, which an outage can put off past midnight.
ALTER TABLE daily_deals ADD COLUMN closed_at REAL;
UPDATE daily_deals SET closed_at = strftime('%s', day, '+1 day')
WHERE json_object('type', 'close-day', 'day', day) NOT IN (SELECT job FROM jobs);
ALTER TABLE daily_entries ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;

-- An alias is a keyed hash of a person's id, as a negative number. It takes the id's place in
-- what guards other people, so that `/nar forget` resets no guard.
CREATE TABLE alias_key (key BLOB NOT NULL);
INSERT INTO alias_key VALUES (randomblob(32));

-- The rated games of someone who was forgotten, until a day after each has ended.
CREATE TABLE forgotten_games (
    table_id TEXT NOT NULL,
    alias    INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    seat     INTEGER,  -- if it was still being played
    ended_at REAL,
    PRIMARY KEY (table_id, alias)
) WITHOUT ROWID;
CREATE INDEX forgotten_games_by_alias ON forgotten_games (alias, guild_id);

-- Their rating, for as long as one of those games is kept.
CREATE TABLE forgotten_ratings (
    guild_id INTEGER NOT NULL,
    alias    INTEGER NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    PRIMARY KEY (guild_id, alias)
) WITHOUT ROWID;

-- Who was pinged to a table today and has not come. `caller` and `called` are ids or aliases.
CREATE TABLE unanswered_calls (
    table_id    TEXT NOT NULL,
    called      INTEGER NOT NULL,
    caller      INTEGER NOT NULL,
    day         TEXT NOT NULL,
    others_came INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (table_id, called)
) WITHOUT ROWID;
CREATE INDEX unanswered_calls_by_caller ON unanswered_calls (caller);

-- The strongest computer that a game began with, and each person's results added up by that.
ALTER TABLE results ADD COLUMN level TEXT;
UPDATE results SET level = (
    SELECT json_extract(seat.value, '$.level')
    FROM tables, json_each(iif(json_valid(record), record, '{}'), '$.seats') AS seat
    WHERE tables.id = results.table_id AND json_type(seat.value, '$.computer') IS NOT NULL
    ORDER BY instr('easy normal hard', json_extract(seat.value, '$.level')) DESC
);
CREATE TABLE level_totals (
    user_id  INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    level    TEXT NOT NULL,
    games    INTEGER NOT NULL,
    wins     INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, level)
) WITHOUT ROWID;
INSERT INTO level_totals
SELECT user_id, coalesce(guild_id, 0), level, count(*), sum(place = 1)
FROM results WHERE level IS NOT NULL GROUP BY 1, 2, 3;
CREATE TRIGGER add_to_level_totals AFTER INSERT ON results WHEN new.level IS NOT NULL BEGIN
    INSERT INTO level_totals
    VALUES (new.user_id, coalesce(new.guild_id, 0), new.level, 1, new.place = 1)
    ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + excluded.wins;
END;
CREATE TRIGGER take_from_level_totals AFTER DELETE ON results WHEN old.level IS NOT NULL BEGIN
    UPDATE level_totals SET games = games - 1, wins = wins - (old.place = 1)
    WHERE (user_id, guild_id, level) = (old.user_id, coalesce(old.guild_id, 0), old.level);
    DELETE FROM level_totals WHERE user_id = old.user_id AND games = 0;
END;

-- What a rated game did to each seat's rating, exactly, so that a moderator's ruling can reverse it.
CREATE TABLE rating_changes (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    by_seat  TEXT NOT NULL
) WITHOUT ROWID;

-- Whom a server's moderators have blocked. Rankings need the id, which goes when they are forgotten.
CREATE TABLE blocks (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    alias    INTEGER NOT NULL,
    user_id  INTEGER,
    PRIMARY KEY (guild_id, alias)
) WITHOUT ROWID;
CREATE INDEX blocks_by_person ON blocks (user_id);
