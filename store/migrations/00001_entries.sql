-- Records and their index entries, as the store's key-value layer sees them.
CREATE TABLE quartobot_entries (
    bucket text COLLATE "C" NOT NULL,
    key    bytea NOT NULL,
    value  bytea NOT NULL,
    PRIMARY KEY (bucket, key)
) PARTITION BY LIST (bucket);

-- Every move replaces a due time. In a small table of their own, the dead rows
-- are vacuumed before they slow the timers down.
CREATE TABLE quartobot_due PARTITION OF quartobot_entries FOR VALUES IN ('due');

-- Room in each page lets a move rewrite its game without touching the index.
CREATE TABLE quartobot_games PARTITION OF quartobot_entries FOR VALUES IN ('games')
    WITH (fillfactor = 80, autovacuum_vacuum_scale_factor = 0.02);

CREATE TABLE quartobot_others PARTITION OF quartobot_entries DEFAULT;

CREATE SEQUENCE quartobot_games_id;

INSERT INTO quartobot_entries VALUES ('quartobot', 'format', '1');
