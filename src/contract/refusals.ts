// The refusals that the app adds to the core's.
import type { StopReason } from '../core/game/dispute';
import type { ConnectionMode } from './remote';

/** The ways in which the database's file can fail. */
export type StorageFault = 'full' | 'readOnly' | 'refused' | 'busy' | 'damaged' | 'newer';

declare module '../core/refusals' {
  interface Refusals {
    /** One that the page should never have made. The detail is for a developer. */
    'bad-request': { detail: string };
    /** For a move that has been made since, or from a side that is no longer at the keyboard. */
    'stale-request': undefined;
    failure: { detail: string };
    'storage-fault': { fault: StorageFault };

    'preset-unnamed': undefined;
    'preset-name-taken': { name: string };
    'preset-name-too-long': { most: number };
    'ship-name-too-long': { number: number; most: number };
    'too-many-presets': { most: number };
    'ship-unnamed': { number: number };
    'ship-lengths-differ': { ship: string };

    'no-such-game': undefined;
    'unreadable-game': { id: string };
    'game-not-over': undefined;
    'opponent-failed': undefined;
    'daily-closed': { date: string };
    'not-your-daily': undefined;
    'fleet-not-shareable': undefined;

    'invitation-empty': undefined;
    'invitation-mistyped': undefined;
    'invitation-is-challenge': undefined;
    'invitation-own': undefined;
    'invitation-used': undefined;
    'invitation-withdrawn': undefined;
    'invitation-unanswered': { reach: ConnectionMode };
    'bad-entry-node': { typed: string };
    'no-internet': undefined;
    'no-network': undefined;
    'discovery-blocked': undefined;
    'multicast-refused': undefined;
    'connection-failed': undefined;
    'routers-closed': undefined;
    'friend-unreachable': undefined;
    'friend-unintelligible': undefined;
    'friend-is-self': undefined;
    'version-differs': { older: 'you' | 'friend' };
    'game-stopped': { reason: StopReason };

    'record-shared-with-computer': undefined;
    'record-late-not-daily': undefined;
  }
}
