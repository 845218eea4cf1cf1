import { expect, test } from 'vitest';
import { ATTACK_REASON_CODES } from '../../../core/coach/reasons/attack-schema';
import { ARSENAL } from '../../../core/rules/rules';
import { attackName, attackVerdict } from './attack-text';
import { reasonText } from './reason-text';

const chosen = { attack: { weapon: 'barrage', cell: 0 }, cells: [0, 1, 10, 11], expected: 0.44 };
const better = { attack: { weapon: 'sonar', cell: 44 }, cells: [44], expected: 0.5 };

test.each([
  [{ cells: [11] }, 'Shot at B2'],
  [{ weapon: 'charges', cell: 44, direction: 'down' }, 'Depth charges at E5 down'],
  [{ weapon: 'torpedo', cell: 19, direction: 'across' }, 'Torpedo from B10 to the left'],
  [{ weapon: 'torpedo', cell: 9, direction: 'down' }, 'Torpedo from A10 downwards'],
])('%j is named %s', (attack, name) => {
  expect(attackName(ARSENAL, attack)).toBe(name);
});

test('a verdict gives each attack its own kind of figure', () => {
  expect(attackVerdict(ARSENAL, { chosen, better })).toBe(
    'Barrage at A1: 0.4 hits on average. Sonar at E5: the chance of a contact is 50%.',
  );
});

test('each reason is worded in its own way, with the right weapon’s price', () => {
  const worded = (code: string): string =>
    reasonText(ARSENAL, { code, chosen, better, hit: 22, points: 9 }, true).join(' ');
  expect(new Set(ATTACK_REASON_CODES.map(worded)).size).toBe(ATTACK_REASON_CODES.length);
  expect(worded('unspent')).toContain('There were 9 points in hand, and Sonar would cost 3.');
  expect(worded('overpaid')).toContain('The weapon cost 6 points');
});
