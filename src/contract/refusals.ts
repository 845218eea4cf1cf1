// The refusals that the app adds to the core's.
import type { StopReason } from '../core/game/dispute';
import type { ConnectionMode } from './remote';

/**
 * Appends to a match log: the player's actions, and the friend's messages once they are validated.
 */
export type StorageFault = 'full' | 'readOnly' | 'refused' | 'busy' | 'damaged' | 'newer';

declare module '../core/refusals' {
  interface Refusals {
    /** A request that the page should never have made. The detail is for a developer. */
    'bad-request': { detail: string };
    /**
     * The request was for a move that has since been made, or came from a side that is no longer at
     * the keyboard.
     */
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
    'ship-weapons-differ': { ship: string };
    'weapons-need-one-shot': undefined;

    'no-such-game': undefined;
    'unreadable-game': { id: string };
    'game-not-over': undefined;
    /** It would give away a fleet that the player is still hunting. */
    'hunt-open': undefined;
    'opponent-failed': undefined;
    'mission-closed': undefined;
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
    'too-many-invitations': { most: number };
    'offer-withdrawn': undefined;
    'friend-removed': undefined;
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
    'record-daily-with-sender': undefined;
  }
}
