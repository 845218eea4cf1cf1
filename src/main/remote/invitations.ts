// The first connection: the host listens on the invitation's key, and the guest dials it.
import { setTimeout as delay } from 'node:timers/promises';
import type { Friend } from '../../core/game/sides';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import { packFleet } from '../../core/rules/packing';
import type { Rules } from '../../core/rules/rules';
import { Channel, type Identity } from './channel';
import { RetryLoop } from './retry-loop';
import type { Network } from './networks/network';
import { deriveFromInvitation, type Invitation } from './protocol/invitation';
import { publicKeyOf } from './protocol/keys';

const MAX_WAITING = 8;
/** A packet can be lost, so a guest is told of no trouble before this. */
const QUIET_MS = 3000;
const CHECK_NETWORK_MS = 2000;

/** Failures that are worth retrying, since the network may change or the host may return. */
const TRANSIENT: readonly Refusal['code'][] = [
  'invitation-unanswered',
  'connection-failed',
  'friend-unreachable',
  'no-internet',
  'no-network',
  'discovery-blocked',
  'multicast-refused',
];

export interface HostCallbacks {
  /** The invitation still stands, and nobody has used it. */
  readonly isOpen: () => boolean;
  /** Stores the game if this guest may have it, or says why not. */
  readonly admit: (guest: Friend) => Promise<'used' | 'withdrawn' | undefined>;
  readonly onAdmitted: (channel: Channel, guest: Friend) => void;
  /** Null means that the problem is gone. */
  readonly onFailure: (cause: Refusal | null) => void;
  readonly report: (error: unknown) => Refusal;
}

/** A host never dials, so it polls to find out that it is unreachable. */
async function watchNetwork(network: Network, callbacks: HostCallbacks): Promise<void> {
  let told: Refusal['code'] | undefined;
  for (;;) {
    await delay(CHECK_NETWORK_MS, undefined, { ref: false });
    const problem = await network.diagnose();
    if (!callbacks.isOpen()) return;
    if (problem?.code !== told) callbacks.onFailure(problem);
    told = problem?.code;
  }
}

/**
 * The guest sends its hello first, so that one who is refused does not learn the host's name or
 * key.
 */
export async function acceptGuests(
  network: Network,
  invitation: Invitation,
  host: Identity,
  callbacks: HostCallbacks,
): Promise<Result<null>> {
  let waiting = 0;

  async function answer(channel: Channel): Promise<void> {
    const guest = await channel.receiveHello(host.key);
    if (!guest.ok) {
      // The host's hello lets the guest's app find the same cause.
      if (guest.code === 'version-differs' || guest.code === 'friend-is-self') {
        channel.sendHello(host);
        callbacks.onFailure(guest);
      }
      channel.finish();
      return;
    }
    const reason = await callbacks.admit(guest.value);
    if (reason) {
      channel.send({ type: 'refuse', reason });
      channel.finish();
      return;
    }
    channel.sendHello(host);
    callbacks.onAdmitted(channel, guest.value);
  }

  const keys = deriveFromInvitation(invitation);
  const listening = await network.listen(
    { seed: keys.host, other: publicKeyOf(keys.guest) },
    (stream) => {
      const channel = new Channel(stream);
      stream.on('close', () => waiting--);
      if (++waiting > MAX_WAITING) {
        channel.close();
        return;
      }
      answer(channel).catch((error: unknown) => {
        channel.close();
        callbacks.onFailure(callbacks.report(error));
      });
    },
  );
  if (listening.ok) void watchNetwork(network, callbacks);
  return listening;
}

export interface HostConnection {
  readonly channel: Channel;
  readonly host: Friend;
  readonly rules: Rules;
}

async function dialHost(
  network: Network,
  invitation: Invitation,
  guest: Identity,
  signal: AbortSignal,
): Promise<Result<HostConnection>> {
  const keys = deriveFromInvitation(invitation);
  const stream = await network.dial({ seed: keys.guest, other: publicKeyOf(keys.host) }, signal);
  if (!stream.ok) return stream;
  if (!stream.value) return refuse('invitation-unanswered', { reach: invitation.reach });
  const channel = new Channel(stream.value);
  channel.sendHello(guest);
  const host = await channel.receiveHello(guest.key);
  const open = host.ok ? await channel.next() : undefined;
  if (host.ok && open?.type === 'open' && open.game === keys.game && packFleet(open.rules).ok)
    return ok({ channel, host: host.value, rules: open.rules });
  channel.close();
  if (!host.ok) return host;
  return open ? refuse('friend-unintelligible') : channel.failure;
}

/**
 * Dials until the guest is accepted or refused, or leaves. Meanwhile `onTrouble` is told why there
 * is no answer.
 */
export async function connectToHost(
  network: Network,
  invitation: Invitation,
  guest: Identity,
  left: AbortSignal,
  onTrouble: (cause: Refusal) => void,
): Promise<Result<HostConnection>> {
  const { promise, resolve, reject } = Promise.withResolvers<Result<HostConnection>>();
  const quietUntil = performance.now() + QUIET_MS;
  let told: Refusal | undefined;

  function settle(result: Result<HostConnection>): void {
    retries.stop();
    resolve(result);
  }

  async function attempt(signal: AbortSignal): Promise<void> {
    const result = await dialHost(network, invitation, guest, signal);
    if (signal.aborted) {
      if (result.ok) result.value.channel.close();
    } else if (result.ok || !TRANSIENT.includes(result.code)) settle(result);
    else if (performance.now() > quietUntil && result.code !== told?.code)
      onTrouble((told = result));
  }

  if (left.aborted) return refuse('stale-request');
  left.addEventListener('abort', () => settle(refuse('stale-request')));
  const retries = new RetryLoop((signal) => attempt(signal).catch(reject));
  retries.start(0);
  return promise.finally(() => retries.stop());
}
