// The processor's use while the app is online and left alone, on the local network and the DHT at once.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../../e2e/support/app.ts';
import { GUEST, meet } from '../../e2e/support/friends.ts';
import type { Pair } from '../../e2e/support/pair.ts';
import { processorSeconds } from '../app/processes.mjs';

const ABSENT_FRIENDS = 10;
/** The half minute after the last input, in which the title's wakes still move. */
const REST_MS = 35_000;
const SECONDS = 30;

async function shareOfCore(app: App): Promise<string> {
  const pid = await app.electron.evaluate(() => process.pid);
  await sleep(REST_MS);
  const before = processorSeconds(pid);
  await sleep(SECONDS * 1000);
  return `${((100 * (processorSeconds(pid) - before)) / SECONDS).toFixed(1)}%`;
}

/** The guest has one friend, and the host has that one and others who never come. */
export async function measureIdle({ hostApp, guestApp, host, guest }: Pair): Promise<void> {
  for (let count = 1; count <= ABSENT_FRIENDS; count++)
    await hostApp.database.execute(
      `INSERT INTO settings VALUES ('friend_${randomBytes(32).toString('hex')}', '{"name":"Absent ${count}"}')`,
    );
  await meet(host, guest, { reach: 'Anywhere' });
  for (const player of [host, guest]) await player.press('Menu');
  const [many, one] = await Promise.all([shareOfCore(hostApp), shareOfCore(guestApp)]);
  // This shows that they stayed connected.
  await host.press('Continue');
  await host.text(`Waiting for ${GUEST} to come`).waitFor();
  console.log(`Processor when idle, with a friend connected: ${one} (goal: under 2%)`);
  console.log(`Processor when idle, with ${ABSENT_FRIENDS} more away: ${many} (goal: under 2%)`);
}
