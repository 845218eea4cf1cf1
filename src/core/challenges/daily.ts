import { PLAYER } from '../game/sides';
import { createRandom } from '../random';
import { unwrap } from '../result';
import { CLASSIC } from '../rules/rules';
import { randomLayout } from '../rules/shuffle';
import type { Challenge } from './code';

/** The player's local date so many days before `time`, as 2026-01-31. */
export function localDate(time: number, daysBefore = 0): string {
  const date = new Date(time);
  const utc = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() - daysBefore);
  return new Date(utc).toISOString().slice(0, 10);
}

/** The same for everyone, in every version: a test pins the fleets. */
export function dailyChallenge(date: string): Challenge {
  const layout = unwrap(randomLayout(CLASSIC, createRandom(Number(date.replaceAll('-', '')))));
  return { rules: CLASSIC, level: 'captain', first: PLAYER, layout };
}

/** Days in a row among `played`, up to today. A streak lives until today is over. */
export function streakOf(played: ReadonlySet<string>, now: number): number {
  const grace = played.has(localDate(now)) ? 0 : 1;
  let streak = 0;
  while (played.has(localDate(now, grace + streak))) streak++;
  return streak;
}
