-- An index to the clubs' logs. `code`, `owner` and `organiser` are hashes. Of two entries that follow the same one, `seq` lets only the first in.
CREATE TABLE clubs (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    owner TEXT NOT NULL,
    organiser TEXT NOT NULL,
    title TEXT NOT NULL,
    seq INTEGER NOT NULL,
    expires INTEGER NOT NULL
) STRICT;

CREATE TABLE club_log (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (club, seq)
) STRICT, WITHOUT ROWID;

-- The hashes of the members' keys, and the organiser's.
CREATE TABLE club_keys (
    club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player TEXT NOT NULL,
    PRIMARY KEY (club, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX club_keys_by_player ON club_keys (player);

CREATE TABLE tournaments (id TEXT PRIMARY KEY, club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE) STRICT;
CREATE INDEX tournaments_by_club ON tournaments (club);

-- A club's games last as long as the club. `uncounted` is 1 until the club's log has the game's end.
ALTER TABLE games ADD COLUMN club TEXT REFERENCES clubs ON DELETE CASCADE;
ALTER TABLE games ADD COLUMN uncounted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_by_club ON games (club) WHERE club IS NOT NULL;
CREATE INDEX games_to_count ON games (club) WHERE uncounted = 1 AND standing IN ('over', 'cancelled');
DROP INDEX games_by_expiry;
CREATE INDEX games_by_expiry ON games (expires) WHERE club IS NULL;
