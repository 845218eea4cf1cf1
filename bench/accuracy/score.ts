import { accuracyOf, luckOf } from '../../src/core/analysis/grading';
import { assessedHunt } from '../../src/core/analysis/testing';
import type { Level } from '../../src/core/game/sides';
import { CLASSIC } from '../../src/core/rules/rules';

export { LEVEL_NAMES, LEVELS } from '../../src/core/game/sides';

export function score(level: Level, seed: number) {
  const shots = assessedHunt(level, CLASSIC, seed);
  return { shots: shots.length, accuracy: 100 * (accuracyOf(shots) ?? NaN), luck: luckOf(shots) };
}
