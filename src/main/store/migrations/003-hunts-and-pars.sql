-- After a loss to the computer, `moves` may go on with a hunt for the rest of its fleet. While that
-- is open, `games.unsettled` keeps the game in Resume. Once it has sunk the last ship, these say how
-- many more shots it took, and whether they had help. No other figure of the result changes.
ALTER TABLE results ADD hunt_shots INTEGER;
ALTER TABLE results ADD hunt_assisted INTEGER;

-- Each date's par. It follows from the date, but takes seconds to work out.
CREATE TABLE pars (date TEXT PRIMARY KEY, par INTEGER NOT NULL) STRICT, WITHOUT ROWID;

-- Quick is now a rule set's name, so house rules that a player called that go by another.
UPDATE results SET rules = 'Quick (2)' WHERE rules = 'Quick' AND rules_key <> '6,432,true,single,false';
