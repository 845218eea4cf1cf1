// What kind of game this is, and what each kind allows and counts for.
import type { Seat, Seats } from './sides';

interface ModeRules {
  /** Who has the second seat. */
  readonly opponent: Seat['kind'];
  /** The enemy's fleet came from a code or a date, so others can face the same one. */
  readonly fixedFleet: boolean;
  /** Two people watch one screen together, so neither fleet is shown until the end. */
  readonly sharedScreen: boolean;
  readonly hints: boolean;
  /** Counts in the figures of Statistics. A game between people appears under Head to head instead. */
  readonly statistics: boolean;
  readonly rank: boolean;
  /** The player's mistakes become drills. */
  readonly drills: boolean;
  /** Admiral learns from the player's fleet and shots. */
  readonly trainsOpponent: boolean;
}

const SOLO = {
  opponent: 'computer',
  fixedFleet: false,
  sharedScreen: false,
  hints: true,
  statistics: true,
  rank: true,
  drills: true,
  trainsOpponent: true,
} as const;

const CHALLENGE = { ...SOLO, fixedFleet: true, trainsOpponent: false } as const;
const BETWEEN_PEOPLE = { ...SOLO, statistics: false, rank: false, trainsOpponent: false } as const;
// Nothing says which of two people at one keyboard is the one who trains.
const ONE_KEYBOARD = { ...BETWEEN_PEOPLE, opponent: 'human', drills: false } as const;

export type Mode =
  | 'solo'
  | 'challenge'
  | 'daily'
  | 'mission'
  | 'pass-and-play'
  | 'shared-screen'
  | 'remote'
  | 'phone';

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  solo: SOLO,
  challenge: CHALLENGE,
  daily: CHALLENGE,
  mission: { ...SOLO, statistics: false, rank: false, drills: false, trainsOpponent: false },
  'pass-and-play': ONE_KEYBOARD,
  'shared-screen': { ...ONE_KEYBOARD, sharedScreen: true },
  remote: { ...BETWEEN_PEOPLE, opponent: 'remote', hints: false },
  phone: { ...BETWEEN_PEOPLE, opponent: 'guest', hints: false },
};

/** The fields of a stored set-up that decide its mode. */
interface ModeFields {
  readonly players: Seats;
  readonly sharedScreen?: true;
  readonly challenge: { readonly daily: string | null } | null;
  readonly mission?: object;
}

export function modeOf({ players, sharedScreen, challenge, mission }: ModeFields): Mode {
  switch (players[1].kind) {
    case 'remote':
      return 'remote';
    case 'guest':
      return 'phone';
    case 'human':
      return sharedScreen ? 'shared-screen' : 'pass-and-play';
    case 'computer':
      if (mission) return 'mission';
      if (!challenge) return 'solo';
      return challenge.daily === null ? 'challenge' : 'daily';
  }
}

export const atOneKeyboard = ({ mode }: { mode: Mode }): boolean =>
  MODES[mode].opponent === 'human';

/** Two people play, each at a screen of their own. */
export const onTwoScreens = ({ mode }: { mode: Mode }): boolean =>
  mode === 'remote' || mode === 'phone';

export const isAgainstComputer = ({ mode }: { mode: Mode }): boolean =>
  MODES[mode].opponent === 'computer';
