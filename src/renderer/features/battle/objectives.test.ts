import { expect, test } from 'vitest';
import { viewOf, type Game } from '../../../core/game/game';
import type { Rules } from '../../../core/rules/rules';
import { customRules, layoutAt } from '../../../core/testing';
import { after, newGame } from '../../app/testing';
import { fleetsText, lastRoundText, statusText } from './log/narration';
import { pointsText } from './points-text';
import { ShotAnimator } from './shot-animator.svelte';
import { fakeAnimatorDeps } from './testing';

const RULES = customRules([5, 4, 3, 3, 2], {
  playerFleet: [
    { name: 'Ketch', length: 2, weapon: 'sonar' },
    { name: 'Yawl', length: 3 },
  ],
});

function gameWith(changes: Partial<Rules>): Game {
  const own = layoutAt({ ...RULES, fleet: RULES.playerFleet }, 'A1 h', 'C1 h');
  const enemy = layoutAt(RULES, 'A1 h', 'C1 h', 'E1 h', 'G1 h', 'I1 h');
  return newGame({ ...RULES, ...changes }, { layouts: [own, enemy] });
}

test('each side loses its own ships and weapons, and only an armed one has points', async () => {
  const start = gameWith({});
  const view = viewOf(after(start, 'B1', 'A1', 'B2', 'A2'), 0);
  const deps = fakeAnimatorDeps(0);
  new ShotAnimator(viewOf(start, 0), deps).show(view);
  await deps.clock.advance(1000);
  expect(deps.sounds).toContain('sinking 2 right');
  expect(deps.announcements.at(-1)).toContain('You have lost a weapon');
  expect(fleetsText(view)).toMatch(/Your fleet .* Afloat: Yawl[^A]*$/);
  expect(String(pointsText(view)).match(/\d+ points/g)).toEqual(['5 points']);
});

test('with no return fire, only the latest shot and the enemy’s fleet are told', () => {
  const game = gameWith({ objective: { kind: 'sink', within: 3, unopposed: true } });
  const view = viewOf(after(game, 'B1', 'B2'), 0);
  expect(lastRoundText(view)).toBe('Your shot: B2, miss. Your turn.');
  expect(fleetsText(view)).not.toContain('Your fleet');
  expect(statusText(viewOf(after(game, 'B1', 'B2', 'B3'), 0))).toMatch(
    /^You have run out of turns/,
  );
});
