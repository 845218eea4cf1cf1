// The first meeting: the host waits at an invitation's key, and the guest calls it.
import { setTimeout as delay } from 'node:timers/promises';
import type SecretStream from '@hyperswarm/secret-stream';
import type { Friend } from '../../core/game/sides';
import { ok, refuse, type Refusal, type Result } from '../../core/result';
import { packFleet } from '../../core/rules/packing';
import type { Rules } from '../../core/rules/rules';
import { Channel, type Identity } from './channel';
import type { Network } from './networks/network';
import { derive, type Invitation } from './protocol/invitation';
import { publicKeyOf } from './protocol/keys';

const MOST_WAITING = 8;
/** A packet can be lost, so a guest goes on calling for this long. */
const CALLING_MS = 3000;
const CALL_GAP_MS = 300;

export interface Door {
  /** Stores the game if this guest may have it, or says why not. */
  readonly admit: (guest: Friend) => Promise<'used' | 'withdrawn' | undefined>;
  readonly onAdmitted: (channel: Channel, guest: Friend) => void;
  readonly onFailure: (cause: Refusal) => void;
  readonly report: (error: unknown) => Refusal;
}

/** The guest greets first, so that one who is turned away does not learn the host's name or key. */
export function awaitGuests(
  network: Network,
  invitation: Invitation,
  host: Identity,
  door: Door,
): Promise<Result<null>> {
  let waiting = 0;

  async function answer(channel: Channel): Promise<void> {
    const guest = await channel.hearGreeting(host.key);
    if (!guest.ok) {
      // From the host's greeting, the guest's app sees the same cause.
      if (guest.code === 'version-differs' || guest.code === 'friend-is-self') {
        channel.greet(host);
        door.onFailure(guest);
      }
      channel.finish();
      return;
    }
    const reason = await door.admit(guest.value);
    if (reason) {
      channel.send({ type: 'refuse', reason });
      channel.finish();
      return;
    }
    channel.greet(host);
    door.onAdmitted(channel, guest.value);
  }

  const keys = derive(invitation);
  return network.listen({ seed: keys.host, other: publicKeyOf(keys.guest) }, (stream) => {
    const channel = new Channel(stream);
    stream.on('close', () => waiting--);
    if (++waiting > MOST_WAITING) {
      channel.close();
      return;
    }
    answer(channel).catch((error: unknown) => {
      channel.close();
      door.onFailure(door.report(error));
    });
  });
}

async function callHost(
  network: Network,
  invitation: Invitation,
  signal: AbortSignal,
): Promise<Result<SecretStream>> {
  const keys = derive(invitation);
  const deadline = performance.now() + CALLING_MS;
  while (!signal.aborted) {
    const stream = await network.dial({ seed: keys.guest, other: publicKeyOf(keys.host) });
    if (stream.ok && stream.value) return ok(stream.value);
    // Routers that cannot be crossed are not asked twice: a second try can hide the cause.
    if (!stream.ok) return stream;
    if (performance.now() > deadline)
      return refuse('invitation-unanswered', { reach: invitation.reach });
    await delay(CALL_GAP_MS);
  }
  return refuse('stale-request');
}

export interface Welcome {
  readonly channel: Channel;
  readonly host: Friend;
  readonly rules: Rules;
}

export async function visitHost(
  network: Network,
  invitation: Invitation,
  guest: Identity,
  signal: AbortSignal,
): Promise<Result<Welcome>> {
  const stream = await callHost(network, invitation, signal);
  if (!stream.ok) return stream;
  const channel = new Channel(stream.value);
  channel.greet(guest);
  const host = await channel.hearGreeting(guest.key);
  const open = host.ok ? await channel.next() : undefined;
  if (
    host.ok &&
    open?.type === 'open' &&
    open.game === derive(invitation).game &&
    packFleet(open.rules).ok
  )
    return ok({ channel, host: host.value, rules: open.rules });
  channel.close();
  return host.ok ? refuse('friend-unintelligible') : host;
}
