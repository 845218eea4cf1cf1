import type { Database } from 'better-sqlite3';
import { challengeScoreOf } from '../../core/challenges/score';
import { isAssisted, knownFleet, publicViewOf, type Game } from '../../core/game/game';
import { modeOf, MODES } from '../../core/game/mode';
import { COMPUTER, firedBy, movesOf, PLAYER } from '../../core/game/sides';
import { turnsOf } from '../../core/game/turns';
import { distinctName } from '../../core/rules/names';
import { occupiedCells } from '../../core/rules/placement';
import { isArmed, rulesKey, rulesOfSea } from '../../core/rules/rules';
import { isHit } from '../../core/rules/shots';
import { starsOf } from '../../core/voyage/stars';

/** How many of a game's first shots, or turns with weapons, count as where the player opens fire. */
const OPENING = 5;

/** SQL for how long a row's game took: its turns under rules with weapons, and otherwise its shots. */
export const SCORE = 'coalesce(turns, shots)';

/** SQL for a row of `results`: 1 if a friend's fleet has not come for its check, and otherwise 0. */
export const UNVERIFIED = `iif(friend_key IS NULL OR disputed, 0, EXISTS (
  SELECT 1 FROM games WHERE games.id = game_id
    AND CASE WHEN json_valid(games.setup) THEN games.setup ->> '$.layouts[1]' = 'sealed' END))`;

/** Null unless a hunt has sunk the last ship. */
function huntFigures(game: Game): Record<'huntShots' | 'huntAssisted', number | null> {
  const { hunt } = game;
  return hunt && challengeScoreOf(publicViewOf(game))
    ? { huntShots: hunt.shots.length, huntAssisted: Number(hunt.assisted) }
    : { huntShots: null, huntAssisted: null };
}

/** Only a won try without hints needs a review to decide its last star. */
function missionFigures(game: Game): Record<string, string | number | null> {
  const { mission } = game.setup;
  if (!mission) return { mission: null, metMark: null, showedSkill: null };
  const [won, metMark] = starsOf(game);
  const showedSkill = won && !isAssisted(game) ? null : 0;
  return { mission: mission.id, metMark: Number(metMark), showedSkill };
}

/** Brings a stored result up to date with its game's hunt. */
export function recordHunt(database: Database, game: Game): void {
  database
    .prepare(
      'UPDATE results SET hunt_shots = :huntShots, hunt_assisted = :huntAssisted WHERE game_id = :id',
    )
    .run({ id: game.setup.id, ...huntFigures(game) });
}

/** Derives a finished game's row in `results`. Call it in the transaction that stores the game. */
export function recordResult(database: Database, game: Game): void {
  const { id, rules, players, challenge, dispute } = game.setup;
  const [player, opponent] = [players[PLAYER], players[COMPUTER]];
  const shots = firedBy(game.shots, PLAYER);
  const mode = modeOf(game.setup);
  const opening = isArmed(rules)
    ? movesOf(shots).slice(0, OPENING).flat()
    : shots.slice(0, OPENING);
  database
    .prepare(
      `INSERT INTO results
       SELECT play_order, someone_elses, played_at, id, :rules, :rulesKey, :player, :opponent, :friend, :won, :assisted,
         :trainsOpponent AND NOT someone_elses, :shots, :hits, play_ms, :fleet, :opening,
         iif(someone_elses, NULL, :daily), NULL, :friendKey, :disputed, :huntShots, :huntAssisted,
         :turns, :mode, :mission, :metMark, :showedSkill
       FROM games WHERE id = :id`,
    )
    .run({
      id,
      rules: mode === 'mission' ? 'Voyage' : distinctName(rules),
      rulesKey: rulesKey(rules),
      player: player.name,
      opponent: opponent.kind === 'computer' ? opponent.level : 'friend',
      friend: opponent.kind === 'computer' ? null : opponent.name,
      friendKey: opponent.kind === 'remote' ? opponent.key : null,
      disputed: Number(dispute !== undefined),
      won: Number(game.outcome?.winner === PLAYER),
      assisted: Number(isAssisted(game)),
      mode,
      trainsOpponent: Number(MODES[mode].trainsOpponent),
      shots: shots.length,
      turns: isArmed(rules) ? turnsOf({ rules, shots }, PLAYER) : null,
      hits: shots.filter(isHit).length,
      fleet: Buffer.from(
        occupiedCells(rulesOfSea(rules, PLAYER), knownFleet(game.setup, PLAYER) ?? []),
      ),
      opening: Buffer.from(opening.map(({ cell }) => cell)),
      daily: game.outcome?.resigned ? null : (challenge?.daily ?? null),
      ...huntFigures(game),
      ...missionFigures(game),
    });
}

/** SQL for the rows of `results` whose mode counts for `purpose`. */
export function countsFor(purpose: 'statistics' | 'rank' | 'drills'): string {
  const counted = Object.entries(MODES).filter(([, mode]) => mode[purpose]);
  return `(${counted.map(([name]) => `mode = '${name}'`).join(' OR ')})`;
}
