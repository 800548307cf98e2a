-- The tables of ../sqlite/1.sql, which describes them. Here the triggers also wake the other nodes.

CREATE TABLE games (
    id TEXT PRIMARY KEY,
    code TEXT UNIQUE,
    pool TEXT UNIQUE,
    owner TEXT,
    seq BIGINT NOT NULL DEFAULT 0,
    standing TEXT NOT NULL DEFAULT 'waiting',
    deadline BIGINT,
    expires BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX games_by_owner ON games (owner) WHERE owner IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_by_expiry ON games (expires);

CREATE TABLE changes (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    change TEXT NOT NULL,
    standing TEXT NOT NULL,
    deadline BIGINT,
    expires BIGINT NOT NULL,
    PRIMARY KEY (game, seq)
);

CREATE FUNCTION index_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    UPDATE games SET
        seq = new.seq, standing = new.standing, deadline = new.deadline, expires = new.expires,
        pool = CASE WHEN new.standing = 'waiting' THEN pool END,
        owner = CASE WHEN new.standing NOT IN ('over', 'cancelled') THEN owner END
    WHERE id = new.game;
    PERFORM pg_notify('fanorona_changes', new.game || ' ' || new.seq);
    RETURN NULL;
END $$;
CREATE TRIGGER index_change AFTER INSERT ON changes FOR EACH ROW EXECUTE FUNCTION index_change();

CREATE FUNCTION tell_deletion() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('fanorona_changes', old.id || ' ' || (old.seq + 1));
    RETURN NULL;
END $$;
CREATE TRIGGER tell_deletion AFTER DELETE ON games FOR EACH ROW EXECUTE FUNCTION tell_deletion();

CREATE TABLE uptime (beat BIGINT NOT NULL, lost BIGINT NOT NULL);
INSERT INTO uptime VALUES (0, 0);
