import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { play, startGame } from '../../core/game/game';
import { modeOf, MODES } from '../../core/game/mode';
import { unwrap } from '../../core/result';
import { CLASSIC } from '../../core/rules/rules';
import { seededSetup } from '../../core/testing';
import { countsFor } from './results';
import { putGame } from './portable-games';
import { connect } from './testing';

const ADA = { kind: 'human', name: 'Ada' };
const COMPUTER = [ADA, { kind: 'computer', level: 'cadet' }];
const PEOPLE = [ADA, { kind: 'human', name: 'Ben' }];
const SETUPS = {
  solo: { players: COMPUTER },
  challenge: { players: COMPUTER, challenge: { daily: null, known: false } },
  daily: { players: COMPUTER, challenge: { daily: '2026-01-02', known: false } },
  mission: {
    players: COMPUTER,
    mission: {
      id: 'first-shot',
      mark: { kind: 'afloat', ships: 1 },
      skill: { kind: 'no-blunder' },
    },
  },
  'pass-and-play': { players: PEOPLE },
  'shared-screen': { players: PEOPLE, sharedScreen: true },
  remote: { players: [ADA, { kind: 'remote', name: 'Ben', key: 'b'.repeat(64) }] },
  phone: { players: [ADA, { kind: 'guest', name: 'Ben' }] },
};

test.each(Object.keys(MODES))(
  'a stored result counts as the table says of its mode: %s',
  (mode) => {
    const database = connect();
    const setup = seededSetup(CLASSIC, 1, { id: randomUUID(), ...SETUPS[mode] });
    const game = unwrap(play(unwrap(startGame(setup)), { kind: 'resign', by: 0 }));
    const times = { startedAt: 1, playedAt: 2, playMs: 1 };
    putGame(database, { game, ...times, someoneElses: false });
    const holds = (condition) =>
      database.prepare(`SELECT ${condition} FROM results`).pluck().get() === 1;

    expect(modeOf(setup)).toBe(mode);
    expect(holds(`mode = '${mode}'`)).toBe(true);
    for (const purpose of ['statistics', 'rank', 'drills'])
      expect(holds(countsFor(purpose)), purpose).toBe(MODES[mode][purpose]);
    expect(holds('teaches')).toBe(MODES[mode].trainsOpponent);
  },
);
