import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import {
  askForInvitation,
  awaitAnswer,
  awaitMover,
  GUEST,
  HOST,
  invite,
  meet,
  paste,
  placeFleets,
  playShots,
  playToEnd,
  playWholeGame,
  untouched,
} from '../support/friends.ts';
import { withTwoHomes, type TwoHomes } from '../support/network/two-homes.ts';
import { withPair } from '../support/pair.ts';
import type { Player } from '../support/player.ts';
import { requireHomes } from './homes.ts';

requireHomes();

const test = base.extend<{ randomisePorts: boolean; homes: TwoHomes }>({
  randomisePorts: [false, { option: true }],
  homes: ({ randomisePorts: isRandom }, use) =>
    withTwoHomes({ randomisePorts: { here: isRandom, there: isRandom } }, use),
});

const LOSS_PERCENT = 10;

/** What either says when it has lost the other, by the other's fault or its own. */
const CUT_OFF = /is away|cannot reach the internet|is on no network/;

/** Fires a miss after `cut`, which must be answered after `mend`. */
async function fireAcrossGap(
  host: Player,
  guest: Player,
  cut: () => unknown,
  mend?: () => unknown,
) {
  const [mover, waiter] = await awaitMover(host, guest);
  const [cell] = (await untouched(waiter)).water;
  await cut();
  await mover.enter(cell);
  await mend?.();
  await awaitAnswer(mover, waiter, cell);
}

for (const reach of ['Anywhere', 'Same network'] as const) {
  /** Same network gets no help from the internet. */
  function computersIn({ desk, laptop, faraway }: TwoHomes) {
    if (reach === 'Anywhere') return [desk, faraway] as const;
    desk.uplink.pull();
    return [desk, laptop] as const;
  }

  test(`${reach}: a game survives an outage and changed addresses`, ({ homes }) => {
    const computers = computersIn(homes);
    return withPair(...computers, async ({ host, guest }) => {
      await meet(host, guest, { reach });
      await placeFleets(host, guest);
      await playShots(host, guest, 2);

      const cable = reach === 'Anywhere' ? computers[0].uplink : computers[1].cable;
      await fireAcrossGap(
        host,
        guest,
        () => cable.pull(),
        async () => {
          for (const player of [host, guest]) await expect(player.text(CUT_OFF)).toBeVisible();
          cable.plugIn();
        },
      );

      for (const { cable, uplink } of computers) {
        const move = (): void => {
          cable.changeAddress();
          if (reach === 'Anywhere') uplink.changeAddress();
        };
        await fireAcrossGap(host, guest, move);
      }
      await playToEnd(host, guest);
    });
  });

  test(`${reach}: a game is played with ${LOSS_PERCENT}% of packets lost each way`, ({ homes }) => {
    const computers = computersIn(homes);
    const counts = computers.map(({ cable }) => cable.losePackets(LOSS_PERCENT));
    return withPair(...computers, async ({ host, guest }) => {
      await playWholeGame(host, guest, { reach });
      expect(counts.reduce((sum, lost) => sum + lost(), 0)).toBeGreaterThan(0);
    });
  });
}

test('a game begun on one network goes on over the internet, once both ask for it', ({ homes }) =>
  withPair(homes.desk, homes.laptop, async ({ host, guest }) => {
    await meet(host, guest, { reach: 'Same network' });
    await placeFleets(host, guest);
    await fireAcrossGap(
      host,
      guest,
      // The local network's streams are TCP, and the internet's are not.
      () => homes.desk.cable.block('input', 'iifname "eth0" meta l4proto tcp'),
      async () => {
        for (const player of [host, guest]) await player.press('Connect over the internet');
      },
    );
  }));

test('with no internet, Anywhere says so to host and guest', ({ homes: { desk, faraway } }) =>
  withPair(desk, faraway, async ({ host, guest }) => {
    await paste(guest, await invite(host, { reach: 'Anywhere' }));
    await host.press('Back', 'Menu');
    for (const { uplink } of [desk, faraway]) uplink.pull();
    await guest.press('Join game');
    await askForInvitation(host, { reach: 'Anywhere' });
    for (const { alert } of [host, guest])
      await expect(alert).toHaveText(/cannot reach the internet.*Same network/);
  }));

test('refused multicast is named to host and guest, who meet once it is allowed', ({
  homes: { desk, laptop },
}) =>
  withPair(desk, laptop, async ({ host, guest }) => {
    const [allowHost, allowGuest] = [desk, laptop].map(({ cable }) =>
      cable.block('output', 'ip daddr 224.0.0.251'),
    );
    await paste(guest, await invite(host, { reach: 'Same network' }));
    await guest.press('Join game');
    for (const { alert } of [host, guest])
      await expect(alert).toHaveText(/firewall.*Local Network permission/);
    allowHost();
    await expect(host.alert).toHaveText('');
    allowGuest();
    await expect(host.text(`${GUEST} is here.`)).toBeVisible();
    await expect(guest.text(`${HOST} is here.`)).toBeVisible();
  }));

test('others on the network overhear no name, of a player or a computer', async ({ homes }) => {
  const { desk, laptop } = homes;
  const script = join(import.meta.dirname, 'overhear.mjs');
  const listener = await laptop.namespace.startHelper(process.execPath, script);
  await withPair(desk, laptop, async ({ host, guest }) => {
    await meet(host, guest, { reach: 'Same network' });
    // The invitation has a label, and then each player.
    const labels = () => new Set(listener.lines.join().match(/[\da-f]{32}/g));
    await expect.poll(() => labels().size).toBeGreaterThanOrEqual(3);
  }).finally(listener.stop);
  for (const name of [HOST, GUEST, hostname()])
    expect(listener.lines.join().toLowerCase()).not.toContain(name.toLowerCase());
});

test.describe(() => {
  test.use({ randomisePorts: true });

  test('two routers that randomise ports are said to be uncrossable', ({ homes }) =>
    withPair(homes.desk, homes.faraway, async ({ host, guest }) => {
      await paste(guest, await invite(host, { reach: 'Anywhere' }));
      await guest.press('Join game');
      await expect(guest.alert).toHaveText(/routers cannot be crossed.*Same network/);
    }));
});
