// Real games, played, stored and reviewed by the app's own code, for the benchmark to clone.
import { randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import type { Setup } from '../../src/core/game/game';
import type { Level } from '../../src/core/game/sides';
import { oddsKnowing } from '../../src/core/voyage/habit-odds';
import { unwrap } from '../../src/core/result';
import { BATTLE_BOATS, BATTLE_BOATS_MIXED, CLASSIC, type Rules } from '../../src/core/rules/rules';
import { playOut, seededSetup } from '../../src/core/testing';
import { pickMistakes } from '../../src/core/training/mistakes';
import { judgeArmedMove, judgeMove } from '../../src/main/review/judge-move';
import { Reviewer } from '../../src/main/review/reviewer';
import { GameStore } from '../../src/main/store/games';
import { MistakeStore } from '../../src/main/store/mistakes';
import { ReviewStore } from '../../src/main/store/reviews';
import { WriteGuard } from '../../src/main/store/write-guard';

const POOL: readonly [Rules, Level][] = [
  [CLASSIC, 'captain'],
  [CLASSIC, 'lieutenant'],
  [BATTLE_BOATS_MIXED, 'captain'],
  [CLASSIC, 'captain'],
  [BATTLE_BOATS, 'cadet'],
];

const setupOf = (rules: Rules, level: Level, seed: number): Setup =>
  seededSetup(rules, seed, {
    id: randomUUID(),
    players: [
      { kind: 'human', name: 'Player' },
      { kind: 'computer', level },
    ],
  });

/** Stores the finished games, and one unfinished game against Cadet. Gives the finished ones' ids. */
export async function playPool(database: Database): Promise<string[]> {
  const games = new GameStore(database, console.error);
  const reviewer = new Reviewer({
    games,
    reviews: new ReviewStore(database),
    mistakes: new MistakeStore(database),
    write: new WriteGuard(database).write,
    odds: (...position) => Promise.resolve(oddsKnowing(...position)),
    judge: (...move) => Promise.resolve(judgeMove(...move)),
    judgeAttack: (...move) => Promise.resolve(judgeArmedMove(...move)),
    pick: (...game) => Promise.resolve(pickMistakes(...game)),
    onProgress() {},
    onCatchUp() {},
  });
  games.create(setupOf(CLASSIC, 'cadet', POOL.length), Date.now());
  const ids = [];
  for (const [seed, [rules, level]] of POOL.entries()) {
    const game = playOut(setupOf(rules, level, seed), level);
    games.create(game.setup, seed);
    games.save(game, seed, 2500 * game.shots.length);
    unwrap(await reviewer.review(game.setup.id));
    ids.push(game.setup.id);
  }
  return ids;
}
