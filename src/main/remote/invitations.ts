// The first connection: the host listens on the invitation's key, and the guest dials it.
import type { Friend } from '../../core/game/sides';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import { packFleet } from '../../core/rules/packing';
import type { Rules } from '../../core/rules/rules';
import { Channel, type Identity } from './channel';
import { EAGER, RetryLoop } from './retry-loop';
import type { Network } from './networks/network';
import { deriveFromInvitation, type Invitation } from './protocol/invitation';
import { publicKeyOf } from './protocol/keys';

const MAX_WAITING = 8;
/** A packet can be lost, so a guest is told of no trouble before this. */
const QUIET_MS = 3000;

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

export interface HostDeps {
  readonly network: Network;
  readonly host: Identity;
  /** Stores the game if this guest may have it, or says why not. */
  readonly admit: (guest: Friend) => Promise<'used' | 'withdrawn' | undefined>;
  readonly onAdmitted: (channel: Channel, guest: Friend) => void;
  readonly onFailure: (cause: Refusal) => void;
  readonly report: (error: unknown) => Refusal;
}

/**
 * The guest sends its hello first, so that one who is refused does not learn the host's name or
 * key.
 */
export function acceptGuests(
  invitation: Invitation,
  rules: Rules,
  { network, host, ...callbacks }: HostDeps,
  until: AbortSignal,
): Promise<Result<null>> {
  const keys = deriveFromInvitation(invitation);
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
    channel.send({ type: 'welcome', game: keys.game, rules });
    callbacks.onAdmitted(channel, guest.value);
  }

  return network.listen(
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
    until,
  );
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
  const first = host.ok ? await channel.next() : undefined;
  if (host.ok && first?.type === 'welcome' && first.game === keys.game && packFleet(first.rules).ok)
    return ok({ channel, host: host.value, rules: first.rules });
  channel.close();
  if (!host.ok) return host;
  return first ? refuse('friend-unintelligible') : channel.failure;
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
  const retries = new RetryLoop(
    (signal) => attempt(signal).catch(reject),
    () => EAGER,
  );
  retries.start(0);
  return promise.finally(() => retries.stop());
}
