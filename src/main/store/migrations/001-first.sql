-- A game is its set-up and its moves, both JSON. Times are milliseconds since 1970, in UTC.
CREATE TABLE games (
  id TEXT PRIMARY KEY,
  finished INTEGER NOT NULL DEFAULT 0,
  started_at INTEGER NOT NULL,
  played_at INTEGER NOT NULL,
  play_ms INTEGER NOT NULL DEFAULT 0,
  setup TEXT NOT NULL,
  moves TEXT NOT NULL DEFAULT '[]',
  -- The cells that each side has pencilled.
  pencil TEXT NOT NULL DEFAULT '[[],[]]'
) STRICT;

CREATE INDEX unfinished_games ON games (played_at) WHERE NOT finished;

-- One row for each finished game, derived from it, so that statistics need not replay anything.
-- The figures are the first side's. Rows are kept in order of time, as statistics read them.
CREATE TABLE results (
  finished_at INTEGER NOT NULL,
  game_id TEXT NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
  rules TEXT NOT NULL,
  rules_key TEXT NOT NULL,
  player TEXT NOT NULL,
  -- A level, or 'friend' with the second player's name in `friend`.
  opponent TEXT NOT NULL,
  friend TEXT,
  won INTEGER NOT NULL,
  assisted INTEGER NOT NULL,
  teaches INTEGER NOT NULL,
  shots INTEGER NOT NULL,
  hits INTEGER NOT NULL,
  play_ms INTEGER NOT NULL,
  -- A byte for each cell of the fleet, and for each of the first shots.
  fleet BLOB NOT NULL,
  opening BLOB NOT NULL,
  -- The date of the daily challenge that this game played to the end.
  daily TEXT,
  -- Null until the game is reviewed, and for games of pure chance.
  accuracy REAL,
  PRIMARY KEY (finished_at, game_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX lessons ON results (rules_key, finished_at) WHERE teaches;
CREATE INDEX tallies ON results (rules, opponent, won, shots, hits, play_ms, assisted, friend);
CREATE INDEX dailies ON results (daily) WHERE daily IS NOT NULL;

-- A JSON assessment of each shot, and the version of the method that made it.
CREATE TABLE reviews (
  game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  method INTEGER NOT NULL,
  assessments TEXT NOT NULL
) STRICT;

-- Challenge fleets that the player has met. They outlive their games, as the player's memory does.
CREATE TABLE known_fleets (fingerprint TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TABLE settings (
  name TEXT PRIMARY KEY,
  value TEXT NOT NULL
) STRICT;
