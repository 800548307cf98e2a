-- `player` is the hash of the key that has the seat, and `seen` when its player last followed the game.
CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    side TEXT NOT NULL,
    player TEXT,
    seen INTEGER,
    PRIMARY KEY (game, side)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;

-- Only a change that seats someone has these.
ALTER TABLE changes ADD COLUMN white TEXT;
ALTER TABLE changes ADD COLUMN black TEXT;

CREATE TRIGGER index_seats AFTER INSERT ON changes WHEN new.white IS NOT NULL OR new.black IS NOT NULL BEGIN
    INSERT INTO seats (game, side, player) VALUES (new.game, 'white', new.white), (new.game, 'black', new.black)
    ON CONFLICT (game, side) DO UPDATE SET player = excluded.player;
END;

-- From here on `expires` too counts only while a server runs. It is ahead of `at` by this much.
ALTER TABLE uptime ADD COLUMN expiry_offset INTEGER NOT NULL DEFAULT 0;
UPDATE uptime SET expiry_offset = lost;
