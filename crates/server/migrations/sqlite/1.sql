-- Times are milliseconds. `at` and `deadline` count only while a server runs; `expires` and `beat` count from 1970.

-- An index to the logs, which the trigger keeps. `code` and `owner` are hashes.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    code TEXT UNIQUE,
    -- The terms of a seek, while it waits. So only one can wait for each.
    pool TEXT UNIQUE,
    owner TEXT,
    seq INTEGER NOT NULL DEFAULT 0,
    standing TEXT NOT NULL DEFAULT 'waiting',
    deadline INTEGER,
    expires INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX games_by_owner ON games (owner) WHERE owner IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_expiry ON games (expires);

-- The logs. Of two changes that follow the same one, the key lets only the first in.
CREATE TABLE changes (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    change TEXT NOT NULL,
    standing TEXT NOT NULL,
    deadline INTEGER,
    expires INTEGER NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER index_change AFTER INSERT ON changes BEGIN
    UPDATE games SET
        seq = new.seq, standing = new.standing, deadline = new.deadline, expires = new.expires,
        pool = CASE WHEN new.standing = 'waiting' THEN pool END,
        owner = CASE WHEN new.standing NOT IN ('over', 'cancelled') THEN owner END
    WHERE id = new.game;
END;

-- One row: when a server last ran, and for how long in all none has.
CREATE TABLE uptime (beat INTEGER NOT NULL, lost INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0, 0);
