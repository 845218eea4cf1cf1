import { PLAYER } from '../game/sides';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { CLASSIC } from '../rules/rules';
import { randomLayout } from '../rules/shuffle';
import type { Challenge } from './code';

/** The same for everyone, in every version: a test pins the fleets. */
export function dailyChallenge(date: string): Challenge {
  const layout = unwrap(randomLayout(CLASSIC, createRandom(Number(date.replaceAll('-', '')))));
  return { rules: CLASSIC, level: 'captain', first: PLAYER, layout };
}
