import type SecretStream from '@hyperswarm/secret-stream';
import { expect, test } from 'vitest';
import { ok, refuse } from '../../core/result';
import { CLASSIC } from '../../core/rules/rules';
import { Channel } from './channel';
import { deriveFromInvitation, formatInvitation } from './protocol/invitation';
import { publicKeyOf } from './protocol/keys';
import { openApp, Switchboard, until } from './testing';

const INVITATION_PREFIX = { reach: 'anywhere', secret: Array(17).fill(1) };
const KEYS = deriveFromInvitation(INVITATION_PREFIX);
const SEED = 'ab'.repeat(32);
const HOST = { name: 'Ada', seed: SEED, key: publicKeyOf(SEED) };

async function joinHost(answer: (stream: SecretStream) => void) {
  const switchboard = new Switchboard();
  const app = openApp(switchboard, 'Ben');
  await switchboard.network().listen({ seed: KEYS.host, other: publicKeyOf(KEYS.guest) }, answer);
  return { app, joined: app.remote.join(formatInvitation(INVITATION_PREFIX)) };
}

test('a stream that breaks is called again, and is not blamed on the host’s app', async () => {
  let calls = 0;
  let isMended = false;
  const { app, joined } = await joinHost((stream) => {
    const channel = new Channel(stream);
    // It breaks before the greeting and after it, by turns.
    if (isMended || calls++ % 2) channel.sendHello(HOST);
    if (isMended) channel.send({ type: 'welcome', game: KEYS.game, rules: CLASSIC });
    else channel.finish();
  });
  await until(() => app.told('joinFailed').map(({ cause }) => cause)).toEqual([
    refuse('connection-failed'),
  ]);
  isMended = true;
  expect(await joined).toMatchObject(ok({ id: KEYS.game }));
});

test('a host that sends nonsense is said to', async () => {
  const { joined } = await joinHost((stream) => stream.write(Buffer.from('nonsense')));
  expect(await joined).toEqual(refuse('friend-unintelligible'));
});

test.each(['stopJoining', 'goOffline'])('%s ends the calling', async (action) => {
  const { promise: called, resolve } = Promise.withResolvers();
  const { app, joined } = await joinHost(resolve);
  await called;
  await app.remote[action]();
  expect(await joined).toEqual(refuse('stale-request'));
});
