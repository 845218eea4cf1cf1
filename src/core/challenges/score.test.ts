import { expect, test } from 'vitest';
import { publicViewOf, replay, type Move } from '../game/game';
import { unwrap } from '../result';
import type { Rules } from '../rules/rules';
import { cellsAt, customRules, layoutAt, seededSetup } from '../testing';
import { challengeScoreOf } from './score';

const rules: Rules = customRules([], {
  fleet: [
    { name: 'Destroyer', length: 3, weapon: 'charges' },
    { name: 'Boat', length: 1, weapon: 'sonar' },
  ],
});
const layout = layoutAt(rules, 'A1h', 'C1');
const setup = seededSetup(rules, 1, { layouts: [layout, layout] });

const shot = (by: 0 | 1, name: string): Move => ({ kind: 'fire', by, cells: cellsAt(rules, name) });
const charges = (by: 0 | 1): Move => ({
  kind: 'fire',
  by,
  weapon: 'charges',
  cell: 1,
  direction: 'across',
});
const scoreAfter = (...moves: Move[]) =>
  challengeScoreOf(publicViewOf(unwrap(replay(setup, moves))));

test('with weapons the score is turns, of which sonar takes none', () => {
  const sonar: Move = { kind: 'fire', by: 0, weapon: 'sonar', cell: 55 };
  const saving = [sonar, shot(0, 'C1'), shot(1, 'J1'), shot(0, 'J1'), shot(1, 'J2')];
  expect(scoreAfter(...saving)).toBeNull();
  expect(scoreAfter(...saving, charges(0))).toEqual({ shots: 3, assisted: false });
});

test('each shot of a hunt is a turn', () => {
  const lost = [{ ...charges(0), cell: 51 }, charges(1), shot(0, 'C1'), shot(1, 'C1')];
  const hunt: Move[] = [{ kind: 'hunt', by: 0 }, shot(0, 'A1'), shot(0, 'A2'), shot(0, 'A3')];
  expect(scoreAfter(...lost, ...hunt)).toEqual({ shots: 5, assisted: false });
});
