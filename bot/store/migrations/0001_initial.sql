-- Each distinct card set once, by the SHA-256 of its JSON.
CREATE TABLE card_sets (
    digest TEXT PRIMARY KEY,
    json   TEXT NOT NULL
);

-- `record` is the Table and `game` its snapshot. The other columns repeat what is searched for.
CREATE TABLE tables (
    id           TEXT PRIMARY KEY,
    guild_id     INTEGER,
    channel_id   INTEGER NOT NULL,
    status       TEXT NOT NULL
                 CHECK (status IN ('lobby', 'playing', 'finished', 'closed', 'damaged')),
    version      INTEGER NOT NULL,
    shown        INTEGER NOT NULL DEFAULT 0,  -- the version that Discord was last brought up to
    due_at       REAL,                        -- on the uptime clock
    turn_seconds INTEGER,                     -- the pace, while the clock is running
    stalled      INTEGER NOT NULL DEFAULT 0,
    ended_at     REAL,                        -- Unix time
    rules        INTEGER NOT NULL,
    card_set     TEXT NOT NULL REFERENCES card_sets,
    record       TEXT NOT NULL,
    game         TEXT
);
CREATE UNIQUE INDEX one_open_table_per_channel ON tables (channel_id)
    WHERE status IN ('lobby', 'playing');
CREATE INDEX tables_by_guild ON tables (guild_id, status);
CREATE INDEX tables_finished ON tables (channel_id, ended_at) WHERE status = 'finished';
CREATE INDEX tables_closed ON tables (ended_at) WHERE status = 'closed';
CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX tables_behind ON tables (id) WHERE shown < version;
CREATE INDEX tables_ticking ON tables (turn_seconds) WHERE turn_seconds IS NOT NULL;

-- `number` is the move's place in the game's history, in which rests leave gaps.
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    action   TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;

-- Everyone whom a table's record has ever named; `seated` while they own a seat and it is open.
CREATE TABLE members (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    seated   INTEGER NOT NULL,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
CREATE INDEX members_by_user ON members (user_id, seated);

-- Which Discord messages show a table, and what they say.
CREATE TABLE displays (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    record   TEXT NOT NULL
);

CREATE TABLE people (
    user_id       INTEGER PRIMARY KEY,
    language      TEXT,
    text_mode     INTEGER NOT NULL DEFAULT 0,
    skip_confirm  INTEGER NOT NULL DEFAULT 0,
    dm_channel    INTEGER,
    tutorial_step INTEGER NOT NULL DEFAULT 0
);

CREATE TABLE guilds (
    guild_id INTEGER PRIMARY KEY,
    language TEXT,
    rated    INTEGER NOT NULL DEFAULT 0,
    left_at  REAL  -- Unix time at which the bot was removed
);

-- One row: when the bot was last running, and for how long in all it has not been.
CREATE TABLE uptime (
    id        INTEGER PRIMARY KEY CHECK (id = 1),
    last_seen REAL NOT NULL,
    downtime  REAL NOT NULL,
    bot_id    INTEGER  -- the bot that first used this database
);

-- A row for each person who began a game that counts. It outlives a closed table's row.
CREATE TABLE results (
    table_id      TEXT NOT NULL,
    user_id       INTEGER NOT NULL,
    guild_id      INTEGER REFERENCES guilds ON DELETE CASCADE,
    ended_at      REAL NOT NULL,
    place         INTEGER NOT NULL,
    score         INTEGER,
    clan          TEXT,
    rating_before INTEGER,
    rating_after  INTEGER,
    PRIMARY KEY (table_id, user_id)
) WITHOUT ROWID;
-- It holds every column that statistics read, so that they never touch the table.
CREATE INDEX results_by_person
    ON results (user_id, guild_id, ended_at, place, score, clan, rating_before, rating_after);
CREATE INDEX results_by_guild ON results (guild_id);

CREATE TABLE ratings (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    games    INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX ratings_by_person ON ratings (user_id);
