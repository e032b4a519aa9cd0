CREATE TABLE rooms (
    id      TEXT PRIMARY KEY,
    game    TEXT NOT NULL,
    plan    TEXT NOT NULL,    -- JSON: who sits where, the invitation, the clock
    head    TEXT NOT NULL,    -- the game's record without its steps; until the deal, its rules
    result  TEXT,             -- JSON: the scores, and who withdrew, once the game is over
    played  INTEGER NOT NULL, -- 1 once a person has moved
    touched INTEGER NOT NULL  -- Unix time of the last change to this row
) STRICT;
CREATE INDEX unplayed ON rooms (touched) WHERE NOT played;

CREATE TABLE steps (
    room   TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,  -- from 1
    step   TEXT NOT NULL,     -- JSON, as in the record
    PRIMARY KEY (room, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE seats (
    room    TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    visitor TEXT NOT NULL,
    PRIMARY KEY (room, visitor)
) STRICT, WITHOUT ROWID;
CREATE INDEX by_visitor ON seats (visitor);

PRAGMA user_version = 1;
