-- The changes of ../sqlite/3.sql, which describes them.

CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    owner TEXT NOT NULL,
    organiser TEXT NOT NULL,
    title TEXT NOT NULL,
    seq BIGINT NOT NULL,
    expires BIGINT NOT NULL
);

CREATE TABLE club_log (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (club, seq)
);

CREATE TABLE club_keys (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player TEXT NOT NULL,
    PRIMARY KEY (club, player)
);
CREATE INDEX club_keys_by_player ON club_keys (player);

CREATE TABLE tournaments (id TEXT PRIMARY KEY, club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE);
CREATE INDEX tournaments_by_club ON tournaments (club);

ALTER TABLE games ADD COLUMN club TEXT REFERENCES clubs ON DELETE CASCADE;
ALTER TABLE games ADD COLUMN uncounted BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_by_club ON games (club) WHERE club IS NOT NULL;
CREATE INDEX games_to_count ON games (club) WHERE uncounted = 1 AND standing IN ('over', 'cancelled');
DROP INDEX games_by_expiry;
CREATE INDEX games_by_expiry ON games (expires) WHERE club IS NULL;
