-- A game is its set-up and its moves, both JSON. Times are milliseconds since 1970, in UTC.
CREATE TABLE games (
  id TEXT PRIMARY KEY,
  finished INTEGER NOT NULL DEFAULT 0,
  started_at INTEGER NOT NULL,
  played_at INTEGER NOT NULL,
  play_ms INTEGER NOT NULL DEFAULT 0,
  setup TEXT NOT NULL,
  moves TEXT NOT NULL DEFAULT '[]',
  pencil TEXT NOT NULL DEFAULT '[]'
) STRICT;

CREATE INDEX unfinished_games ON games (played_at) WHERE NOT finished;

-- One row for each finished game, derived from it, so that statistics need not replay anything.
CREATE TABLE results (
  game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  finished_at INTEGER NOT NULL,
  rules TEXT NOT NULL,
  rules_key TEXT NOT NULL,
  opponent TEXT NOT NULL,
  won INTEGER NOT NULL,
  teaches INTEGER NOT NULL
) STRICT;

CREATE INDEX lessons ON results (rules_key, finished_at) WHERE teaches;

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;
