import { afterEach, expect, test, vi } from 'vitest';
import { newSecret } from '../../contract/sealed-channel';
import { unwrap } from '../../core/result';
import { CLASSIC } from '../../core/rules/rules';
import { LIMITS } from './connection';
import { isPrivate, rankNetworks } from './networks';
import { computer, fleetFor, secretOf, settle } from './testing';

afterEach(() => vi.useRealTimers());

test('a wrong, spent or replaced link is told which, is shown nothing, and changes nothing', async () => {
  const { battle, connect, hosting, rows, status, join } = computer();
  const { link, key, phone } = await battle();
  const before = rows();
  expect(await connect(newSecret())).toMatchObject({ closed: 'phone-wrong-link', heard: [] });
  expect(await connect(link)).toMatchObject({ closed: 'phone-spent-link', heard: [] });
  expect([phone.closed, status().presence]).toEqual([undefined, 'here']);

  const unused = secretOf(unwrap(await hosting.newLink('192.168.1.2')));
  const latest = unwrap(await hosting.newLink('192.168.1.2'));
  expect(phone.closed).toBe('phone-replaced-link');
  for (const old of [key, unused])
    expect(await connect(old)).toMatchObject({ closed: 'phone-replaced-link', heard: [] });
  const next = await join(latest, 'Someone else');
  expect(next.phone.heard[0].payload.game.view.players[1].name).toBe('Bo');
  expect(rows()).toEqual(before);
});

test('of two phones with one link, the first to join takes the seat', async () => {
  const { invite, connect, rows } = computer();
  const link = secretOf(await invite());
  const phones = [await connect(link), await connect(link)];
  const keys = [newSecret(), newSecret()];
  await Promise.all(phones.map((it, n) => it.ask('join', { name: `Guest ${n}`, key: keys[n] })));
  expect(rows().map(({ setup }) => JSON.parse(setup).players[1].name)).toEqual(['Guest 0']);
  expect(phones[1].closed).toBe('phone-spent-link');
  expect((await connect(keys[1])).closed).toBe('phone-wrong-link');
  expect((await connect(keys[0])).closed).toBeUndefined();
});

test('a link can only look and join, with a real name and a new key', async () => {
  const { battle, connect, hosting, rows } = computer();
  const { guestTurn, key } = await battle();
  const link = secretOf(unwrap(await hosting.newLink('192.168.1.2')));
  const before = rows();
  const phone = await connect(link);
  expect(phone.heard).toEqual([
    { event: 'seatChanged', payload: { host: 'Ada', guest: 'Bo', rules: CLASSIC } },
  ]);
  for (const [name, request] of [
    ['continueGame', guestTurn()],
    ['resign', guestTurn()],
    ['refresh'],
    ['join', { name: ' \u200b ', key: newSecret() }],
    ['join', { name: 'x'.repeat(200), key: newSecret() }],
    ['join', { name: 'Bo', key: link }],
    ['join', { name: 'Bo', key }],
  ])
    expect(await phone.ask(name, request), name).toMatchObject({ code: 'bad-request' });
  expect(rows()).toEqual(before);
});

test('a second tab takes over, and the first is told', async () => {
  const { battle, connect, status } = computer();
  const { key, phone, guestTurn } = await battle();
  const second = await connect(key);
  expect([phone.closed, status().presence]).toEqual(['phone-other-tab', 'here']);
  expect(await second.ask('fire', { ...guestTurn(), cells: [5] })).toMatchObject({ ok: true });
});

test('a replayed frame is refused, on its own connection and on another', async () => {
  const { battle, connect, rows, dial } = computer();
  const { phone, key, guestTurn } = await battle();
  await phone.ask('savePencil', { ...guestTurn(), cells: [1] });
  const recorded = phone.sent.at(-1);
  await phone.ask('savePencil', { ...guestTurn(), cells: [2] });
  const before = rows();
  await phone.send(recorded);
  expect(phone.closed).toBe('phone-bad-message');

  // Its place in the order is the same here.
  const again = await connect(key);
  await again.ask('ping');
  await again.send(recorded);
  expect(again.closed).toBe('phone-bad-message');

  const [onframe, onclose] = [vi.fn(), vi.fn()];
  const player = dial(onframe, onclose);
  for (const frame of phone.sent) player.send(frame);
  await settle();
  expect([onframe.mock.calls.length, onclose.mock.calls]).toEqual([1, [['phone-wrong-link']]]);
  expect(rows()).toEqual(before);
});

test('a malformed frame ends its connection, and the seat can be taken up again', async () => {
  const { battle, connect, rows } = computer();
  const { key } = await battle();
  const before = rows();
  for (const spoil of [
    () => new Uint8Array(),
    () => new TextEncoder().encode('{"id":1,"name":"ping"}'),
    (phone) => phone.seal({ id: 1, name: 'ping' }).map((byte, at) => (at === 3 ? ~byte : byte)),
    (phone) => phone.seal([]),
    (phone) => phone.seal({ id: 'one', name: 'ping' }),
  ]) {
    const phone = await connect(key);
    expect(await phone.ask('ping')).toEqual({ ok: true, value: null });
    await phone.send(spoil(phone));
    expect(phone.closed).toBe('phone-bad-message');
  }
  expect(rows()).toEqual(before);
});

test('another seat, game or operation is refused', async () => {
  const { battle, start, turn, rows } = computer();
  const earlier = await battle();
  const { id, phone, guestTurn } = await battle();
  const solo = start();
  const before = rows();
  for (const [name, request, code] of [
    ['continueGame', turn(id), 'bad-request'],
    ['resign', turn(id), 'bad-request'],
    ['continueGame', earlier.guestTurn(), 'no-such-game'],
    ['fire', { ...turn(solo), side: 1, cells: [3] }, 'no-such-game'],
    ['deployFleet', { id: solo, layout: fleetFor(CLASSIC, 9) }, 'no-such-game'],
    ['deployFleet', { id, layout: fleetFor(CLASSIC, 9) }, 'out-of-turn'],
    ['fire', { ...guestTurn(), cells: 'A1' }, 'bad-request'],
    ['fire', { ...guestTurn(), revision: 99, cells: [3] }, 'stale-request'],
    ['hint', guestTurn(), 'bad-request'],
    ['unfinishedGames', {}, 'bad-request'],
    ['readSettings', undefined, 'bad-request'],
    ['constructor', {}, 'bad-request'],
  ])
    expect(await phone.ask(name, request), name).toMatchObject({ ok: false, code });
  expect(rows()).toEqual(before);
});

test('a flood and a silence each end a connection', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const { join, invite, connect, status } = computer();
  const { phone, key } = await join(await invite());
  for (let frame = 1; frame < LIMITS.framesPerSecond; frame++) await phone.ask('ping');
  expect(phone.closed).toBeUndefined();
  await phone.ask('ping');
  expect(phone.closed).toBe('phone-too-busy');

  await connect(key);
  vi.advanceTimersByTime(LIMITS.silenceMs - 1);
  expect(status().presence).toBe('here');
  vi.advanceTimersByTime(1);
  expect(status().presence).toBe('away');
});

test('a failure on the computer tells the phone nothing of its files', async () => {
  const { battle, games, report } = computer();
  const { phone, guestTurn } = await battle();
  vi.spyOn(games, 'save').mockImplementation(() => {
    throw new Error('/home/ada/battleship.db');
  });
  const reply = await phone.ask('fire', { ...guestTurn(), cells: [3] });
  expect(reply).toEqual({ ok: false, code: 'failure', values: { detail: 'fire' } });
  expect(report).toHaveBeenCalledOnce();
});

test('only private addresses are offered, and the default route’s comes first', () => {
  const at = (...addresses) => addresses.map((address) => ({ address }));
  const interfaces = {
    lo: at('127.0.0.1', '::1'),
    docker0: at('172.17.0.1'),
    modem: at('198.51.100.7', '100.64.0.9'),
    wifi: at('fe80::1', '192.168.1.2'),
  };
  expect(rankNetworks(interfaces, '192.168.1.2')).toEqual([
    { name: 'wifi', address: '192.168.1.2' },
    { name: 'docker0', address: '172.17.0.1' },
  ]);
  expect(['172.32.0.1', '11.0.0.1', undefined].filter(isPrivate)).toEqual([]);
});
