-- Games sort by `play_order`, which is `played_at` except that it never runs backwards: a move is
-- placed after every earlier one, whatever the clock says.
ALTER TABLE games ADD play_order INTEGER NOT NULL DEFAULT 0;
-- Imported as another person's: it can be reviewed, and counts for nothing.
ALTER TABLE games ADD someone_elses INTEGER NOT NULL DEFAULT 0;
-- The date of the daily challenge that this game is, and whether it came too late for the streak.
-- That is settled move by move, since it depends on the pauses and on the time zone of the moment.
ALTER TABLE games ADD daily TEXT;
-- `late` has no default, so that a repair can tell a row of format 1, which does not say.
ALTER TABLE games ADD late INTEGER;
-- For a game with a friend at another computer: all that the two apps have said, as JSON, and
-- whether it is still due in Resume because one of them has yet to acknowledge its ending.
ALTER TABLE games ADD exchange TEXT;
ALTER TABLE games ADD unsettled INTEGER NOT NULL DEFAULT 0;
UPDATE games SET play_order = played_at, late = 0;
UPDATE games SET daily = setup ->> '$.challenge.daily'
  WHERE CASE WHEN instr(setup, '"challenge":null') = 0 THEN json_valid(setup) END;
CREATE INDEX daily_games ON games (daily) WHERE daily IS NOT NULL;
-- As `wasLate` does, in lateness.ts.
UPDATE games SET late = 1 WHERE daily IS NOT NULL AND daily < date(
  played_at / 1000 - 3600, 'unixepoch', iif(played_at - started_at > 3600000, 'localtime', '-12 hours')
);

DROP INDEX unfinished_games;
CREATE INDEX unfinished_games ON games (play_order, id) WHERE NOT finished OR unsettled;
CREATE INDEX remote_games ON games (play_order) WHERE exchange IS NOT NULL;

ALTER TABLE results RENAME TO old_results;

-- One row for each finished game, derived from it, so that statistics need not replay anything.
-- The figures are the first side's. Rows are kept in order of play, as statistics read them.
CREATE TABLE results (
  play_order INTEGER NOT NULL,
  someone_elses INTEGER NOT NULL,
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
  -- The date of the daily challenge that the player played to the end in this game.
  daily TEXT,
  -- Null until the game is reviewed, and for games of pure chance.
  accuracy REAL,
  -- The public key of a friend at another computer, and whether their app failed its check.
  friend_key TEXT,
  disputed INTEGER NOT NULL,
  PRIMARY KEY (play_order, game_id)
) STRICT, WITHOUT ROWID;

INSERT INTO results SELECT finished_at, 0, *, NULL, 0 FROM old_results;
DROP TABLE old_results;

CREATE INDEX lessons ON results (rules_key, play_order) WHERE teaches;
CREATE INDEX friends_results ON results (friend_key) WHERE friend_key IS NOT NULL;
CREATE INDEX tallies
  ON results (rules, opponent, won, shots, rules_key, hits, play_ms, assisted, friend, someone_elses);

-- Games that the player deleted, so that a repair does not bring them back from a backup.
CREATE TABLE deleted_games (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

CREATE TRIGGER note_deletion AFTER DELETE ON games BEGIN
  INSERT OR IGNORE INTO deleted_games VALUES (old.id);
END;

CREATE TRIGGER forget_deletion AFTER INSERT ON games BEGIN
  DELETE FROM deleted_games WHERE id = new.id;
END;

-- Every answer to a drill. It outlives the game that it came from, as the practice does.
CREATE TABLE drill_answers (
  -- A theme, or 'mistakes'.
  topic TEXT NOT NULL,
  answered_at INTEGER NOT NULL,
  solved INTEGER NOT NULL,
  -- For a mistake: its game, its place among that game's shots, and when it is to come back.
  game_id TEXT,
  shot INTEGER,
  due_at INTEGER,
  UNIQUE (topic, answered_at)
) STRICT;

CREATE INDEX drilled_mistakes ON drill_answers (game_id, shot, answered_at) WHERE game_id NOT NULL;

-- The shots of a game that make drills, as a JSON list. It is derived from the game's review.
CREATE TABLE drill_picks (
  game_id TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
  shots TEXT NOT NULL
) STRICT;
