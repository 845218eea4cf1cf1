import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { play, startGame, type Setup } from '../../core/game/game';
import { unwrap } from '../../core/result';
import { CLASSIC } from '../../core/rules/rules';
import { seededSetup } from '../../core/testing';
import { formatRecord, parseRecord } from './game-record';

function recordOf(setup: Setup) {
  const game = unwrap(play(unwrap(startGame(setup)), { kind: 'resign', by: 0 }));
  const whole = { game, startedAt: 0, playedAt: 1000, playMs: 0, someoneElses: false };
  return JSON.parse(JSON.stringify(formatRecord(whole, 1)));
}

const read = (record: unknown) => parseRecord(record, { version: 2, ruleSet: () => CLASSIC });

test.each([{}, { expects: 'people' }] as const)('a record keeps what was expected: %o', (terms) => {
  const setup = seededSetup(CLASSIC, 1, { id: randomUUID(), ...terms });
  expect(unwrap(read(recordOf(setup))).game.setup).toStrictEqual(setup);
});

test('a record of an unknown expectation is refused', () => {
  const record = recordOf(seededSetup(CLASSIC, 1, { id: randomUUID() }));
  expect(read({ ...record, expects: 'pirates' }).ok).toBe(false);
});
