import { assessedHunt } from '../../src/main/analysis/testing';
import { accuracyOf, luckOf } from '../../src/main/engine/grading';
import { CLASSIC } from '../../src/main/engine/rules';
import type { Level } from '../../src/main/engine/sides';

export { LEVEL_NAMES, LEVELS } from '../../src/main/engine/sides';

export function score(level: Level, seed: number) {
  const shots = assessedHunt(level, CLASSIC, seed);
  return { shots: shots.length, accuracy: 100 * (accuracyOf(shots) ?? NaN), luck: luckOf(shots) };
}
