-- After a loss to the computer, `moves` may go on with a hunt for the rest of its fleet. While that
-- is open, `games.unsettled` keeps the game in Resume. Once it has sunk the last ship, these say how
-- many more shots it took, and whether they had help. No other figure of the result changes.
ALTER TABLE results ADD hunt_shots INTEGER;
ALTER TABLE results ADD hunt_assisted INTEGER;

-- Each date's par. It follows from the date, but takes seconds to work out.
CREATE TABLE pars (date TEXT PRIMARY KEY, par INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- Quick is now a rule set's name, so house rules that a player called that go by another.
UPDATE results SET rules = 'Quick (2)' WHERE rules = 'Quick' AND rules_key <> '6,432,true,single,false';
-- So is Arsenal, and no earlier rules had weapons.
UPDATE results SET rules = 'Arsenal (2)' WHERE rules = 'Arsenal';

-- Under rules with weapons a game is scored by its turns, and `shots` counts the cells struck.
ALTER TABLE results ADD turns INTEGER;

-- The mode says what a game counts for. It is worked out as `modeOf` does, in mode.ts.
DROP INDEX tallies;
ALTER TABLE results ADD mode TEXT NOT NULL DEFAULT 'solo';
UPDATE results SET mode = 'remote' WHERE friend_key IS NOT NULL;
UPDATE results SET mode = 'pass-and-play' WHERE friend IS NOT NULL AND friend_key IS NULL;
UPDATE results SET mode = 'shared-screen' WHERE mode = 'pass-and-play' AND (
  SELECT CASE WHEN json_valid(setup) THEN setup ->> '$.sharedScreen' END FROM games WHERE id = game_id
);
UPDATE results SET mode = coalesce((
  SELECT CASE WHEN games.daily IS NOT NULL THEN 'daily'
    WHEN json_valid(setup) THEN iif(setup ->> '$.challenge' IS NULL, NULL, 'challenge') END
  FROM games WHERE id = game_id
), mode) WHERE friend IS NULL AND NOT teaches;

CREATE INDEX tallies ON results (
  rules, opponent, won, coalesce(turns, shots), rules_key,
  turns, shots, hits, play_ms, assisted, mode, friend, someone_elses
);

-- A try at a mission, and its stars beside `won`. `showed_skill` is null until a review has decided it.
ALTER TABLE results ADD mission TEXT;
ALTER TABLE results ADD met_mark INTEGER;
ALTER TABLE results ADD showed_skill INTEGER;
CREATE INDEX tries ON results (play_order) WHERE mission IS NOT NULL;

-- A puzzle is its text and its moves, spelt as in an export.
CREATE TABLE puzzles (
  id TEXT PRIMARY KEY,
  text TEXT NOT NULL,
  -- 'made', 'daily', 'entered' or 'tutorial'.
  origin TEXT NOT NULL,
  -- How many columns it has.
  size INTEGER NOT NULL,
  grade TEXT,
  -- A daily puzzle's date, and whether it came too late for the streak.
  daily TEXT,
  late INTEGER NOT NULL,
  -- The player had met this daily puzzle before, by `known_fleets`, so it sets no best time.
  known INTEGER NOT NULL,
  -- A daily puzzle is never deleted, only taken out of Resume.
  dismissed INTEGER NOT NULL,
  solved INTEGER NOT NULL,
  started_at INTEGER NOT NULL,
  played_at INTEGER NOT NULL,
  play_ms INTEGER NOT NULL,
  hints INTEGER NOT NULL,
  -- Until it is solved: a digest of the marks at each hint, and the solution once it has been found.
  hinted TEXT NOT NULL,
  solution TEXT,
  moves TEXT NOT NULL
) STRICT;

-- It holds the id so that a repair can name what is lost.
CREATE INDEX puzzles_played ON puzzles (solved, played_at, id);
CREATE INDEX daily_puzzles ON puzzles (daily, solved, late, played_at) WHERE daily IS NOT NULL;

-- A made puzzle that was never touched leaves no trace.
CREATE TRIGGER note_puzzle_deletion AFTER DELETE ON puzzles
WHEN old.origin != 'made' OR old.moves != '' OR old.hints BEGIN
  INSERT OR IGNORE INTO deleted_games VALUES (old.id);
END;

CREATE TRIGGER forget_puzzle_deletion AFTER INSERT ON puzzles BEGIN
  DELETE FROM deleted_games WHERE id = new.id;
END;
