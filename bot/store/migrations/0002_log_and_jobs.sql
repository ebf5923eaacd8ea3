-- A table's log only grows. It has an entry for each event of the game and for each takeback.
CREATE TABLE log (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

CREATE TEMP VIEW readable AS
SELECT id, record, game FROM tables WHERE CASE
    WHEN typeof(record) = 'text' AND typeof(game) = 'text' AND json_valid(record) AND json_valid(game)
    THEN json_type(game, '$.history') = 'array' AND NOT EXISTS (
        SELECT 1 FROM json_each(game, '$.history') WHERE type != 'object'
    )
END;

-- Numbered by place, so that the move number in a control that is already posted is its version.
INSERT INTO log
SELECT readable.id, event.key, json_object(
    'number', event.key,
    'place', event.key,
    'author', CASE
        WHEN json_extract(event.value, '$.deed') = 'rest' THEN 'rules'
        WHEN json_extract(record, printf('$.seats[%d].computer', json_extract(event.value, '$.seat')))
            THEN 'computer'
        WHEN event.key NOT IN (SELECT value FROM json_each(record, '$.automatic')) THEN 'person'
        WHEN EXISTS (
            SELECT 1 FROM json_each(record, '$.notices')
            WHERE json_extract(value, '$.kind') = 'timed-out'
                AND json_extract(value, '$.after_events') = event.key
        ) THEN 'clock'
        ELSE 'computer'
    END,
    'event', json(event.value)
)
FROM readable, json_each(game, '$.history') AS event;

-- An unreadable game keeps its bare moves, for whoever wants to mend it.
INSERT INTO log SELECT * FROM moves WHERE table_id NOT IN (SELECT id FROM readable);
DROP TABLE moves;

-- Scheduled work. `job` is a typed record, and no two are the same.
CREATE TABLE jobs (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    job    TEXT NOT NULL UNIQUE,
    clock  TEXT NOT NULL CHECK (clock IN ('uptime', 'unix')),
    due_at REAL NOT NULL
);
CREATE INDEX jobs_due ON jobs (clock, due_at);

INSERT INTO jobs (job, clock, due_at)
SELECT json_object('type', 'table-due', 'table', id), 'uptime', due_at FROM tables
WHERE due_at IS NOT NULL;
DROP INDEX tables_due;
ALTER TABLE tables DROP COLUMN due_at;

-- Channel 0 is no channel: the table is played privately, or its thread is not open yet.
DROP INDEX one_open_table_per_channel;
CREATE UNIQUE INDEX one_open_table_per_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing') AND channel_id != 0;

-- A vote now knows its proposer.
UPDATE tables SET record = json_set(record, '$.votes', (
    SELECT json_group_array(json_set(value, '$.proposer', json_extract(value, '$.ayes[0]')))
    FROM json_each(record, '$.votes')
)) WHERE status = 'playing' AND id IN (SELECT id FROM readable);

-- What a table told its players before is no longer news to them.
UPDATE tables SET record = json_set(record, '$.seats', (
    SELECT json_group_array(json_set(value, '$.notices_seen',
        coalesce(json_extract(record, '$.notices[#-1].number') + 1, 0)
    )) FROM json_each(record, '$.seats')
)) WHERE status = 'playing' AND id IN (SELECT id FROM readable);

-- A post now records the turn and the notices that it announced, and its own nonce.
UPDATE displays SET record = json_set(record, '$.live.notices',
    coalesce(json_extract(record, '$.live.span.notices[1]'), 0)
) WHERE json_valid(record) AND json_type(record, '$.live') = 'object';
UPDATE displays SET record = json_set(displays.record, '$.live.turn',
    CASE WHEN json_extract(readable.record, '$.status') = 'playing' THEN
        json_array(json_extract(game, '$.round'), json_extract(game, '$.to_move'))
    ELSE json_array(1000000, 0) END
) FROM readable WHERE id = table_id AND json_valid(displays.record)
    AND json_extract(displays.record, '$.live.span.events[1]') = json_array_length(game, '$.history');
UPDATE displays SET record = json_set(record, '$.sending.marker',
    'nar-' || table_id || '-' || json_extract(record, '$.sending.number')
) WHERE json_valid(record) AND json_type(record, '$.sending') = 'object';
DROP VIEW readable;

-- NULL asks for Confirm only before the end. The old 0 cannot be told from no choice.
ALTER TABLE people RENAME COLUMN skip_confirm TO skipped;
ALTER TABLE people ADD COLUMN skip_confirm INTEGER;
UPDATE people SET skip_confirm = nullif(skipped, 0);
ALTER TABLE people DROP COLUMN skipped;

ALTER TABLE guilds ADD COLUMN cards TEXT;  -- the default set: a built-in one's name, or 'own'
ALTER TABLE guilds ADD COLUMN own_cards TEXT REFERENCES card_sets;
CREATE INDEX tables_by_card_set ON tables (card_set);

-- Set by `nar restore`, so that the next start posts every table's true board.
ALTER TABLE uptime ADD COLUMN restored INTEGER NOT NULL DEFAULT 0;

-- The most rated games that they had played in the day before, with any one of the others.
ALTER TABLE results ADD COLUMN meetings INTEGER NOT NULL DEFAULT 0;
CREATE INDEX results_by_month ON results (guild_id, ended_at) WHERE rating_after IS NOT NULL;

-- The last challenge of each person's that ended unaccepted. Their next ones that day do not ping.
CREATE TABLE unaccepted_challenges (
    user_id INTEGER PRIMARY KEY,
    day     TEXT NOT NULL  -- in UTC, as 2026-12-31
);

-- `seed` is secret until its day is over.
CREATE TABLE daily_deals (
    day      TEXT PRIMARY KEY,
    seed     TEXT NOT NULL,
    card_set TEXT NOT NULL REFERENCES card_sets
) WITHOUT ROWID;

CREATE TABLE daily_attempts (
    user_id  INTEGER NOT NULL,
    day      TEXT NOT NULL,
    table_id TEXT NOT NULL UNIQUE,
    ranked   INTEGER NOT NULL,
    margin   INTEGER,  -- over the computer, if it was finished within its day
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

-- The servers on which an attempt is ranked: those where its person asked for it.
CREATE TABLE daily_entries (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day      TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    PRIMARY KEY (guild_id, day, user_id),
    FOREIGN KEY (user_id, day) REFERENCES daily_attempts ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX daily_entries_by_person ON daily_entries (user_id, day);

-- Keyed hashes of those who had an attempt and were then forgotten, until the day is over.
CREATE TABLE daily_forgotten (
    day  TEXT NOT NULL,
    mark TEXT NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;

-- `record` is the Tournament, whose rounds name nobody. `user_id` and `name` are its organiser's.
CREATE TABLE tournaments (
    id         TEXT PRIMARY KEY,
    guild_id   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    user_id    INTEGER,
    name       TEXT NOT NULL,
    ended_at   REAL,  -- Unix time
    card_set   TEXT NOT NULL REFERENCES card_sets,
    record     TEXT NOT NULL,
    display    TEXT NOT NULL DEFAULT '{}'  -- the messages that show it
);
CREATE UNIQUE INDEX one_open_tournament_per_channel ON tournaments (channel_id)
    WHERE ended_at IS NULL;
CREATE INDEX tournaments_by_guild ON tournaments (guild_id, channel_id);
CREATE INDEX tournaments_by_organiser ON tournaments (user_id);

CREATE TABLE entrants (
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number        INTEGER NOT NULL,
    guild_id      INTEGER NOT NULL,
    user_id       INTEGER,  -- NULL once they are forgotten
    name          TEXT NOT NULL,
    out           TEXT,     -- why they are no longer paired
    PRIMARY KEY (tournament_id, number)
) WITHOUT ROWID;
CREATE INDEX entrants_by_person ON entrants (user_id);

-- A row is written just before its table is opened.
CREATE TABLE tournament_tables (
    table_id      TEXT PRIMARY KEY,
    tournament_id TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE
) WITHOUT ROWID;
CREATE INDEX tournament_tables_by_tournament ON tournament_tables (tournament_id);
