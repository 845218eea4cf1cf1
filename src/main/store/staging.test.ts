import { randomUUID } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { replay } from '../../core/game/game';
import { unwrap } from '../../core/result';
import { BATTLE_BOATS } from '../../core/rules/rules';
import { playOut, seededSetup } from '../../core/testing';
import { GameStore } from './games';
import { Staging } from './staging';
import { connect, temporaryFile } from './testing';

const whole = playOut(seededSetup(BATTLE_BOATS, 1, { id: randomUUID() }));
const times = { startedAt: 0, playedAt: 1, playMs: 0 };

test.each([
  ['its own ending replaces it', whole.moves.slice(0, 4), false, 'mended'],
  ['one that went another way does not', [{ kind: 'hint', by: 0 }], false, 'skipped'],
  ["someone else's does not", whole.moves.slice(0, 4), true, 'skipped'],
])('where a game is held half played, %s', (_, moves, someoneElses, arrival) => {
  const database = connect(temporaryFile());
  const games = new GameStore(database, vi.fn());
  const held = unwrap(replay(whole.setup, moves));
  games.put({ game: held, ...times, someoneElses: false });

  const staging = new Staging(database.name);
  expect(staging.add({ game: whole, ...times, someoneElses })).toBe(arrival);
  staging.commit();
  staging.close();
  expect(unwrap(games.load(whole.setup.id)).game).toEqual(arrival === 'mended' ? whole : held);
});
