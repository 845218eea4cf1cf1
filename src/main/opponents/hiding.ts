import type { Cell } from '../engine/grid';
import type { Layout } from '../engine/placement';
import type { Random } from '../engine/random';
import type { Result } from '../engine/result';
import type { Rules } from '../engine/rules';
import { randomLayout } from '../engine/shuffle';
import type { Level } from '../engine/sides';

/** Where `level` puts its fleet. `hunts` holds the enemy's shots in recent games, oldest first. */
export function hideFleet(
  _level: Level,
  rules: Rules,
  _hunts: readonly (readonly Cell[])[],
  random: Random,
): Result<Layout> {
  return randomLayout(rules, random);
}
