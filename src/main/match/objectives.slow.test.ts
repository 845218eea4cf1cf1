import { expect, test } from 'vitest';
import { unwrap } from '../../core/result';
import type { Rules } from '../../core/rules/rules';
import { customRules, missionSetup, nextMove } from '../../core/testing';
import { launch } from './testing';

const RULES = customRules([3, 2], {
  size: 6,
  playerFleet: [
    { name: 'Ketch', length: 4 },
    { name: 'Yawl', length: 1 },
    { name: 'Skiff', length: 1 },
  ],
});

test.each<[string, Partial<Rules>, string | undefined]>([
  ['a limit of turns', { objective: { kind: 'sink', within: 4 } }, 'out-of-turns'],
  ['no return fire', { objective: { kind: 'sink', unopposed: true } }, undefined],
  ['a named ship', { objective: { kind: 'sink', ship: 'Ship 3' } }, 'target-sunk'],
  ['salvos to survive', { turn: 'salvo', objective: { kind: 'survive', turns: 2 } }, 'survived'],
  ['one side armed', { playerFleet: [{ name: 'Ketch', length: 4, weapon: 'charges' }] }, undefined],
])('a mission with %s is played and stored to its end', async (_, changes, ending) => {
  const { start, window, stored, turn, replies, think, report, alwaysHunts } = launch();
  alwaysHunts.mockReturnValue(true);
  const rules = { ...RULES, ...changes };
  const id = start({ rules, mission: missionSetup(rules, 1).mission });
  while (!stored(id).outcome) {
    unwrap(await window.fire({ ...nextMove(stored(id), 'admiral'), ...turn(id) }));
    await replies();
  }

  const game = stored(id);
  expect(game.setup.rules).toEqual(rules);
  expect(game.outcome?.ending).toBe(ending);
  expect(game.hunt).toBeUndefined();
  expect(report).not.toHaveBeenCalled();
  expect(think.mock.calls.length > 0).toBe(!changes.objective?.unopposed);
  for (const [{ knowledge }] of think.mock.calls) {
    expect(knowledge.rules.fleet).toEqual(rules.playerFleet);
    expect(knowledge.arsenal).toBeUndefined();
  }
});
