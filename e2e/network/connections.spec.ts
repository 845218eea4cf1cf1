// Remote play with no window, so that many cases can wait side by side.
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import type { Namespace } from '../support/network/namespace.ts';
import { nameOf, OUTAGES, playThrough } from '../support/network/outages.ts';
import { stepsOf, withPeers, type Peers } from '../support/network/peer.ts';
import { withTwoHomes } from '../support/network/two-homes.ts';
import { requireHomes } from './homes.ts';

requireHomes();

/** From a code to an answered shot. */
async function play(peers: Peers, code: string): Promise<void> {
  for (const { act, isDone } of Object.values(stepsOf(peers, code))) {
    act();
    await Promise.all(peers.map((peer) => peer.until(isDone)));
  }
}

/** Adds a network on which this computer is alone, listed before its cable. */
function addNetwork(namespace: Namespace, name: string, address: string): void {
  namespace.run(
    `ip link add ${name} index 50 type veth peer name ${name}-far`,
    `ip address add ${address} dev ${name}`,
    `ip link set ${name} up && ip link set ${name}-far up`,
  );
}

test('play goes on after every outage, and no message names a false cause', async () => {
  test.setTimeout(480_000);
  const cases = OUTAGES.map((outage) =>
    test.step(nameOf(outage), async () => {
      const { troubles } = await playThrough(outage);
      for (const role of ['host', 'guest'] as const) {
        const own = outage.reach === 'anywhere' ? 'no-internet' : 'no-network';
        // The first two name no cause.
        const truths = ['invitation-unanswered', 'connection-failed'];
        if (outage.at.includes(role)) truths.push(own);
        expect(truths, `${nameOf(outage)}: the ${role}`).toEqual(
          expect.arrayContaining(troubles[role]),
        );
      }
    }),
  );
  const failures = (await Promise.allSettled(cases)).filter((it) => it.status === 'rejected');
  expect(failures).toEqual([]);
});

test('an invitation can be joined after its router silently takes a new address', () =>
  withTwoHomes({}, ({ desk, faraway }) =>
    withPeers([desk, faraway], async (peers) => {
      const code = await peers[0].invite('anywhere');
      desk.uplink.changeAddress();
      await play(peers, code);
    }),
  ));

test('two computers in one home, each with Docker’s subnet listed first, play by either reach', () =>
  withTwoHomes({}, async ({ desk, laptop }) => {
    for (const { namespace } of [desk, laptop]) {
      addNetwork(namespace, 'docker0', '172.17.0.1/16');
      expect(namespace.run('ip -4 -o address show scope global')).toMatch(/docker0.*eth0/s);
    }
    for (const reach of ['anywhere', 'same-network'] as const)
      await withPeers([desk, laptop], async (peers) => play(peers, await peers[0].invite(reach)));
  }));

test('a computer on two networks tells each only its address there', () =>
  withTwoHomes({}, async ({ desk, laptop }) => {
    addNetwork(desk.namespace, 'office', '192.168.44.7/24');
    const script = join(import.meta.dirname, 'overhear.mjs');
    const listener = await laptop.namespace.startHelper(process.execPath, script);
    await withPeers([desk, laptop], async (peers) =>
      play(peers, await peers[0].invite('same-network')),
    ).finally(listener.stop);
    const heard = listener.lines
      .slice(1)
      .map((it) => JSON.parse(it) as string)
      .join();
    const bytesOf = (address: string) => String.fromCharCode(...address.split('.').map(Number));
    expect(heard).toContain(bytesOf(desk.cable.address));
    expect(heard).not.toContain(bytesOf('192.168.44.7'));
  }));

test('a firewall that drops the call is named, and play begins once it is opened', () =>
  withTwoHomes({}, ({ desk, laptop }) =>
    withPeers([desk, laptop], async (peers) => {
      const [host, guest] = peers;
      const open = desk.cable.block('input', 'meta l4proto tcp');
      guest.order({ do: 'join', code: await host.invite('same-network') });
      await guest.until(({ trouble }) => trouble === 'friend-unreachable');
      open();
      await Promise.all(peers.map((peer) => peer.until(({ presence }) => presence === 'here')));
    }),
  ));
