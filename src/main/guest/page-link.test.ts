// The page's end of the connection, against the computer's.
import { expect, test } from 'vitest';
import { newSecret } from '../../contract/sealed-channel';
import { FakeClock } from '../../renderer/app/testing';
import { HostLink } from '../../renderer/phone/host-link';
import { computer, secretOf } from './testing';

async function page({ dial }, secret: string, key?: string) {
  const clock = new FakeClock();
  const it = { clock, key, events: [], state: undefined, link: undefined };
  it.link = new HostLink({
    dial,
    clock,
    secret,
    key: () => it.key,
    onevent: (event) => it.events.push(event),
    onstate: (state) => (it.state = state),
  });
  it.link.connect();
  await clock.advance(0);
  return it;
}

test.each([null, 'up', 'down'])(
  'a join takes the seat once, when the way lost is %s',
  async (way) => {
    const host = computer();
    const phone = await page(host, secretOf(await host.invite()));
    host.wires.loses = way;
    const joined = phone.link.request('join', { name: 'Bo', key: (phone.key = newSecret()) });
    await phone.clock.advance(100);
    host.wires.loses = null;
    await phone.clock.advance(3000);
    expect(await joined).toEqual({ ok: true, value: null });
    expect(phone.events.at(-1).payload.game.view.side).toBe(1);
    expect([host.rows().length, host.status().presence]).toEqual([1, 'here']);
  },
);

test('the slower of two phones is told that the link is spent, and stops trying', async () => {
  const host = computer();
  const link = secretOf(await host.invite());
  const phones = [await page(host, link), await page(host, link)];
  for (const it of phones)
    void it.link.request('join', { name: 'Bo', key: (it.key = newSecret()) });
  await phones[1].clock.advance(1000);
  expect(phones.map(({ state }) => state)).toEqual([
    { is: 'up' },
    { is: 'refused', reason: 'phone-spent-link' },
  ]);
  expect(phones[1].clock.pending).toBe(0);
  expect((await page(host, 'cut-short')).state.reason).toBe('phone-wrong-link');
});

test.each(['down', 'both'])('a shot is fired once through an outage (%s)', async (way) => {
  const host = computer();
  const { id, link, key, guestTurn } = await host.battle();
  const phone = await page(host, link, key);
  host.wires.loses = way;
  const reply = phone.link.request('fire', { ...guestTurn(), cells: [7] });
  await phone.clock.advance(20_000);
  expect(phone.state.is).toBe('down');
  host.wires.loses = null;
  await phone.clock.advance(3000);
  expect(await reply).toMatchObject(way === 'down' ? { code: 'stale-request' } : { ok: true });
  expect(host.stored(id).shots.filter(({ by }) => by === 1)).toMatchObject([{ cell: 7 }]);
});

test('a page waits while the game is closed, and comes back by itself', async () => {
  const host = computer();
  const { id, link, key } = await host.battle();
  const phone = await page(host, link, key);
  await host.hosting.stop();
  await phone.clock.advance(5000);
  expect(phone.state).toEqual({ is: 'down', reason: 'phone-game-closed' });
  await host.hosting.host(id);
  await phone.clock.advance(1000);
  expect(phone.state).toEqual({ is: 'up' });
});
