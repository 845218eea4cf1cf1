// The outages that the network tests play through, and that `bench -- remote` times.
import { setTimeout as delay } from 'node:timers/promises';
import { stepsOf, withPeers } from './peer.ts';
import { withTwoHomes, type Computer } from './two-homes.ts';

/** Long enough for every stream to be dropped, and for the DHT's library to give up. */
const OUTAGE_MS = 20_000;

type Role = 'host' | 'guest';

export interface Outage {
  readonly reach: 'anywhere' | 'same-network';
  /** A computer's own cable, or its router's. */
  readonly of: 'cable' | 'uplink';
  readonly at: readonly Role[];
  /** It comes back with another address. */
  readonly moves?: boolean;
  /** Whose router gives each connection a random port. */
  readonly randomPorts?: Role;
}

const BOTH = ['host', 'guest'] as const;
const PLACES = [['host'], ['guest'], BOTH] as const;

export const OUTAGES: readonly Outage[] = [
  ...PLACES.map((at) => ({ reach: 'anywhere', of: 'cable', at }) as const),
  ...PLACES.map((at) => ({ reach: 'anywhere', of: 'uplink', at }) as const),
  { reach: 'anywhere', of: 'uplink', at: BOTH, moves: true },
  ...BOTH.map(
    (randomPorts) => ({ reach: 'anywhere', of: 'uplink', at: BOTH, randomPorts }) as const,
  ),
  ...PLACES.map((at) => ({ reach: 'same-network', of: 'cable', at }) as const),
];

export const nameOf = ({ reach, of, at, moves, randomPorts }: Outage): string =>
  `${reach}, ${of} of ${at.join(' and ')}` +
  (moves ? ', new addresses' : '') +
  (randomPorts ? `, ${randomPorts} has random ports` : '');

export interface Recovery {
  /** For each stage, from the network's return until both apps have gone on. */
  readonly ms: ReadonlyMap<string, number>;
  /** The messages that each was shown. */
  readonly troubles: Record<Role, string[]>;
}

/**
 * In two homes of its own, has the outage at the invitation, in the lobby and in the game. The
 * players act during each, and do nothing after it. It lasts until whoever is cut off has been told so.
 */
export function playThrough(outage: Outage): Promise<Recovery> {
  const { reach, of, at, moves, randomPorts } = outage;
  const randomisePorts = { here: randomPorts === 'host', there: randomPorts === 'guest' };
  const cause = reach === 'anywhere' ? 'no-internet' : 'no-network';
  return withTwoHomes({ randomisePorts }, ({ desk, laptop, faraway }) => {
    const computers: Record<Role, Computer> = {
      host: desk,
      guest: reach === 'anywhere' ? faraway : laptop,
    };
    const cables = at.map((role) => computers[role][of]);
    return withPeers([computers.host, computers.guest], async (peers) => {
      const [host, guest] = peers;
      const cutOff = at.map((role) => ({ host, guest })[role]);
      const ms = new Map<string, number>();
      for (const [stage, { act, isDone }] of Object.entries(
        stepsOf(peers, await host.invite(reach)),
      )) {
        for (const cable of cables) cable.pull();
        act();
        const told = cutOff.map((peer) => peer.until(({ trouble }) => trouble === cause));
        await Promise.all([delay(OUTAGE_MS), ...told]);
        for (const cable of cables) cable[moves ? 'changeAddress' : 'plugIn']();
        const returned = performance.now();
        await Promise.all(peers.map((peer) => peer.until(isDone)));
        ms.set(stage, performance.now() - returned);
      }
      return { ms, troubles: { host: host.troubles, guest: guest.troubles } };
    });
  });
}
