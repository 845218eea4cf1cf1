import type { Database } from 'better-sqlite3';
import type { Game } from '../engine/game';
import { rulesKey } from '../engine/rules';
import type { Level } from '../engine/sides';

export interface Tally {
  readonly rules: string;
  readonly opponent: Level;
  readonly wins: number;
  readonly losses: number;
}

export function recordResult(database: Database, { setup, outcome }: Game, now: number): void {
  const opponent = setup.players[1];
  if (opponent.kind !== 'computer') return;
  database
    .prepare('INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, 1)')
    .run(
      setup.id,
      now,
      setup.rules.name,
      rulesKey(setup.rules),
      opponent.level,
      outcome?.winner === 0 ? 1 : 0,
    );
}

export const tallyResults = (database: Database): Tally[] =>
  database
    .prepare<[], Tally>(
      `SELECT rules, opponent, sum(won) AS wins, sum(NOT won) AS losses
       FROM results GROUP BY rules, opponent`,
    )
    .all();
