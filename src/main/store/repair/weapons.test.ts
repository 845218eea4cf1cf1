import { expect, test } from 'vitest';
import { play } from '../../../core/game/game';
import { unwrap } from '../../../core/result';
import { ARSENAL } from '../../../core/rules/rules';
import { playAtRandom, remoteSeat, sealFriend, seededSetup } from '../../../core/testing';
import { withDatabase } from '../connection';
import { putGame } from '../portable-games';
import { connect, temporaryFile } from '../testing';
import { contents, idOf, repair, zero } from './testing';

test('a repair keeps armed games: finished, under way, and waiting for a friend’s scan', async () => {
  const setupOf = (seed: number) => seededSetup(ARSENAL, seed, { id: idOf(seed) });
  const players = [{ kind: 'human', name: 'Ada' }, remoteSeat('Bo')];
  const remote = sealFriend(playAtRandom({ ...setupOf(3), players, tossed: true }, 0));
  const games = [
    { game: playAtRandom(setupOf(1)) },
    { game: playAtRandom(setupOf(2), 20) },
    {
      game: unwrap(play(remote, { kind: 'fire', by: 0, weapon: 'sonar', cell: 44 })),
      matchLog: '{}',
    },
  ];
  const file = temporaryFile();
  withDatabase(connect(file), (database) => {
    for (const [playedAt, game] of games.entries())
      putGame(database, { ...game, startedAt: 0, playedAt, playMs: 0, someoneElses: false });
  });
  const before = contents(file);
  zero(file, 0);

  const after = await repair(file);
  const parsed = (rows) => rows.map((row) => ({ ...row, moves: JSON.parse(row.moves) }));
  expect(after.report).toMatchObject({ kept: 3, lost: 0 });
  expect([parsed(after.games), after.results]).toEqual([parsed(before.games), before.results]);
});
