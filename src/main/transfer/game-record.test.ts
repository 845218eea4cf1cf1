import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { play, startGame, type Setup } from '../../core/game/game';
import { unwrap } from '../../core/result';
import { CLASSIC } from '../../core/rules/rules';
import { seededSetup } from '../../core/testing';
import { formatRecord, parseRecord } from './game-record';

function recordOf(setup: Setup, playedAt = 1000) {
  const game = unwrap(play(unwrap(startGame(setup)), { kind: 'resign', by: 0 }));
  const whole = { game, startedAt: 0, playedAt, playMs: 0, someoneElses: false };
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

test('a game that ends after 9999 is refused, and one already held exports so that it opens', () => {
  const record = recordOf(seededSetup(CLASSIC, 1, { id: randomUUID() }), Date.UTC(10_000, 0, 2));
  expect(read(record).ok).toBe(true);
  const late = { ...record, finished: '9999-12-31T23:59:59-12:00' };
  expect(read(late)).toMatchObject({ code: 'record-after-9999' });
});
