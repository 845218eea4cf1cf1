import { expect, test } from 'vitest';
import { unwrap } from '../../core/result';
import { CLASSIC } from '../../core/rules/rules';
import { isCompletedBy } from '../store/import-merge';
import { formatRecord, parseRecord } from '../transfer/game-record';
import { computer, fleetFor, settle } from './testing';

test('a placed fleet survives a kill, and nothing is played until both are placed', async () => {
  const before = computer();
  const { id, phone, key } = await before.join(await before.invite());
  const layout = fleetFor(CLASSIC, 2);
  const illegal = layout.with(0, layout[1]);
  expect(await phone.ask('deployFleet', { id, layout: illegal })).toMatchObject({ ok: false });
  for (let sent = 0; sent < 2; sent++)
    expect(unwrap(await phone.ask('deployFleet', { id, layout })).unplaced).toEqual([0]);
  for (const reply of [
    await phone.ask('fire', { id, side: 1, revision: 0, cells: [0] }),
    await phone.ask('resign', { id, side: 1, revision: 0 }),
    await before.window.fire({ id, side: 0, revision: 0, cells: [0] }),
  ])
    expect(reply).toMatchObject({ code: 'out-of-turn' });

  const after = computer(before.file);
  expect(unwrap(after.window.unfinishedGames({})).map((game) => game.id)).toEqual([id]);
  const status = unwrap(await after.hosting.host(id));
  expect((await after.connect(key)).closed).toBe('phone-wrong-link');
  const { view } = (await after.join(status)).phone.heard[0].payload.game;
  expect(view).toMatchObject({ id, layout, unplaced: [0] });
});

test('the server closes with the game, and the phone keeps its seat only at the same endpoint', async () => {
  const { battle, hosting, servers, connect, takenPorts, networks, join } = computer();
  const { id, key, phone } = await battle();
  await hosting.stop();
  await settle();
  expect([phone.closed, servers.size]).toEqual(['phone-game-closed', 0]);
  expect(unwrap(await hosting.host(id)).link).toBeNull();
  expect((await connect(key)).heard[0].payload.game.view.id).toBe(id);

  await hosting.stop();
  takenPorts.add(5001);
  const moved = unwrap(await hosting.host(id));
  expect(moved.link).toMatch(/^http:\/\/192\.168\.1\.2:5002\/#[0-9a-f]{32}$/);
  await join(moved);

  networks.splice(0, 1, { name: 'cable', address: '10.0.0.2' }, { name: 'b', address: '10.1.0.2' });
  expect(unwrap(await hosting.newLink('192.168.1.2')).address).toBe('10.0.0.2');
  expect(unwrap(await hosting.newLink('10.1.0.2')).address).toBe('10.1.0.2');
  expect([...servers.keys()]).toEqual(['10.1.0.2:5002']);
});

test('nothing listens without a private network, for another kind of game, or after a quick stop', async () => {
  const { hosting, servers, networks, start } = computer();
  expect(await hosting.host(start({ friend: true }))).toMatchObject({ code: 'no-such-game' });
  await Promise.all([hosting.invite(CLASSIC), hosting.stop()]);
  networks.length = 0;
  expect(await hosting.invite(CLASSIC)).toMatchObject({ code: 'no-private-network' });
  expect(servers.size).toBe(0);
});

test.each(['host', 'guest'])('the %s asks for a rematch, and the other agrees', async (first) => {
  const { battle, hosting, rows, status } = computer();
  const { id, phone, guestTurn } = await battle();
  const seat = () => phone.heard.findLast(({ event }) => event === 'seatChanged').payload;
  await phone.ask('playAgain');
  expect(seat().rematch).toBeNull();
  await phone.ask('resign', guestTurn());
  const asks = {
    host: () => Promise.all([hosting.rematch(id), hosting.rematch(id)]).then(settle),
    guest: () => phone.ask('playAgain').then(() => phone.ask('playAgain')),
  };
  await asks[first]();
  expect(seat()).toMatchObject({ rematch: first, game: { view: { id } } });
  expect([rows().length, status().wantsRematch]).toEqual(first === 'host' ? [2, false] : [1, true]);
  await asks[first === 'host' ? 'guest' : 'host']();
  expect(rows()).toHaveLength(2);
  const view = { id: rows()[1].id, unplaced: [0, 1] };
  expect(seat()).toMatchObject({ rematch: null, game: { view } });
});

test('a game is exported and imported whole, and completes a copy from before its fleets', async () => {
  const { battle, stored } = computer();
  const { id, phone, guestTurn } = await battle();
  await phone.ask('resign', guestTurn());
  const game = stored(id);
  const portable = { game, startedAt: 0, playedAt: 9, playMs: 5, someoneElses: false, late: false };
  const record = formatRecord(portable, 1);
  const parse = (part, version = 3) => parseRecord(part, { version, ruleSet: () => CLASSIC });
  expect(record.players).toEqual([{ name: 'Ada' }, { guest: 'Bo' }]);
  expect(unwrap(parse(record))).toEqual(portable);
  expect(parse(record, 2).ok).toBe(false);
  expect(parse({ ...record, fleets: [record.fleets[0], null] }).ok).toBe(false);
  const setup = { ...game.setup, layouts: ['sealed', 'sealed'] };
  expect(isCompletedBy({ setup, moves: [], outcome: null }, game)).toBe(true);
});
