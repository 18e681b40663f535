-- Text columns hold JSON, times are seconds since 1970, and `sum` is the CRC-32 of the column before it.

CREATE TABLE server (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    certificate BLOB NOT NULL, private_key BLOB NOT NULL, key BLOB NOT NULL, port INTEGER);

CREATE TABLE tables (
    id TEXT PRIMARY KEY, saved INTEGER NOT NULL, is_unfinished INTEGER NOT NULL, is_from_foyer INTEGER NOT NULL,
    charter TEXT NOT NULL, sum INTEGER NOT NULL);

CREATE TABLE fights (
    table_id TEXT NOT NULL, fight INTEGER NOT NULL, began INTEGER NOT NULL, ended INTEGER, players TEXT,
    seed TEXT NOT NULL, setup TEXT NOT NULL,
    PRIMARY KEY (table_id, fight));

-- Rows are appended in the order of play, which keeps a commit to few pages.
CREATE TABLE commands (
    id INTEGER PRIMARY KEY, table_id TEXT NOT NULL, fight INTEGER NOT NULL, number INTEGER NOT NULL,
    seat TEXT, command TEXT, nonce TEXT NOT NULL, events TEXT NOT NULL, sum INTEGER NOT NULL);
CREATE INDEX commands_by_fight ON commands (table_id, fight);

CREATE TABLE chat (
    table_id TEXT NOT NULL, number INTEGER NOT NULL, line TEXT NOT NULL,
    PRIMARY KEY (table_id, number));
