-- One row for each running process. No export holds them.
CREATE TABLE quartobot_leases (
    id       text PRIMARY KEY,
    holder   text NOT NULL,
    claim    text NOT NULL,
    expires  timestamptz NOT NULL,
    -- The table in which the lease was taken. A restored copy is another table,
    -- in which the lease counts for nothing.
    taken_in oid NOT NULL
);
