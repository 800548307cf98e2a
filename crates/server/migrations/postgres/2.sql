-- The changes of ../sqlite/2.sql, which describes them.

CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    side TEXT NOT NULL,
    player TEXT,
    seen BIGINT,
    PRIMARY KEY (game, side)
);
CREATE INDEX seats_by_player ON seats (player) WHERE player IS NOT NULL;

ALTER TABLE changes ADD COLUMN white TEXT, ADD COLUMN black TEXT;

CREATE FUNCTION index_seats() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO seats (game, side, player) VALUES (new.game, 'black', new.black), (new.game, 'white', new.white)
    ON CONFLICT (game, side) DO UPDATE SET player = excluded.player;
    RETURN NULL;
END $$;
CREATE TRIGGER index_seats AFTER INSERT ON changes FOR EACH ROW
    WHEN (new.white IS NOT NULL OR new.black IS NOT NULL) EXECUTE FUNCTION index_seats();

ALTER TABLE uptime ADD COLUMN expiry_offset BIGINT NOT NULL DEFAULT 0;
UPDATE uptime SET expiry_offset = lost;
