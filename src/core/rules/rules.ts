import { sumOf } from '../sums';
import type { Cell } from './grid';
import type { Objective } from './objective';
import type { WeaponName } from './weapons';

/** Ships that share a name are alike, so a sinking's name tells the ship's length and weapon. */
export interface ShipClass {
  readonly name: string;
  readonly length: number;
  /** Only where a turn is one shot. */
  readonly weapon?: WeaponName;
}

/** One shot; shots until one misses; or a shot for each of the shooter's ships afloat. */
export const TURN_RULES = ['single', 'again', 'salvo'] as const;
type TurnRule = (typeof TURN_RULES)[number];

export interface Rules {
  /** For people only: no code branches on it. */
  readonly name: string;
  readonly size: number;
  /** The axis labelled A, B, C. The other is numbered. */
  readonly letters: 'rows' | 'columns';
  readonly fleet: readonly ShipClass[];
  /** When false, ships may not meet even at corners. */
  readonly touching: boolean;
  readonly turn: TurnRule;
  /** Whether every hit names its ship, and not only the one that sinks it. */
  readonly namesHits: boolean;
  /** Whether the enemy's surviving ships are shown when the game ends. */
  readonly reveal: boolean;
  /** The family of board titles and letter marks. */
  readonly notation: 'fleet' | 'boats';
  readonly placementStart: 'random' | 'empty';
  /** In ascending order, and the same on both seas. No ship lies on one, and no shot lands there. */
  readonly islands?: readonly Cell[];
  /** Only in a mission: the first side's fleet, where it differs. `fleet` is then the enemy's. */
  readonly playerFleet?: readonly ShipClass[];
  /** Only in a mission. */
  readonly objective?: Objective;
}

/**
 * The rules as they apply to the sea where `side`'s fleet lies: `fleet` is that side's, and
 * `playerFleet` and `objective` are those of whoever fires at it. Give it a game's own rules.
 */
export function rulesOfSea(rules: Rules, side: 0 | 1): Rules {
  const { playerFleet, objective, ...shared } = rules;
  if (side === 1 || !(playerFleet ?? objective)) return rules;
  return playerFleet ? { ...shared, fleet: playerFleet, playerFleet: rules.fleet } : shared;
}

/** The ships of the side that fires at `fleet`. They carry its weapons, and size its salvos. */
export const ownFleet = ({ fleet, playerFleet }: Rules): readonly ShipClass[] =>
  playerFleet ?? fleet;

/** What each turn rule does. Code asks this table, and never compares a turn rule's name. */
const TURN_EFFECTS: Record<TurnRule, { salvos: boolean; againAfterHit: boolean }> = {
  single: { salvos: false, againAfterHit: false },
  again: { salvos: false, againAfterHit: true },
  salvo: { salvos: true, againAfterHit: false },
};

export const firesSalvos = ({ turn }: Rules): boolean => TURN_EFFECTS[turn].salvos;
export const firesAgainAfterHit = ({ turn }: Rules): boolean => TURN_EFFECTS[turn].againAfterHit;

/** Whether the side that fires at `fleet` has weapons. */
export const isArmed = (rules: Rules): boolean => ownFleet(rules).some(({ weapon }) => weapon);
export const allowsWeapons = (rules: Rules): boolean =>
  !firesSalvos(rules) && !firesAgainAfterHit(rules);

export const isIsland = ({ islands }: Rules, cell: Cell): boolean =>
  islands?.includes(cell) ?? false;

/** How many cells some ships cover between them. */
export const totalLength = (ships: readonly ShipClass[]): number =>
  sumOf(ships, ({ length }) => length);

export const LIMITS = {
  smallestBoard: 5,
  largestBoard: 15,
  ships: 12,
  shipLength: 6,
  nameLength: 24,
  presets: 50,
} as const;

const ships = (count: number, name: string, length: number): ShipClass[] =>
  Array.from({ length: count }, () => ({ name, length }));

export const CLASSIC: Rules = {
  name: 'Classic',
  size: 10,
  letters: 'rows',
  fleet: [
    { name: 'Aircraft Carrier', length: 5 },
    { name: 'Battleship', length: 4 },
    { name: 'Submarine', length: 3 },
    { name: 'Destroyer', length: 3 },
    { name: 'Patrol Boat', length: 2 },
  ],
  touching: true,
  turn: 'single',
  namesHits: false,
  reveal: true,
  notation: 'fleet',
  placementStart: 'random',
};

export const QUICK: Rules = {
  ...CLASSIC,
  name: 'Quick',
  size: 6,
  fleet: [
    { name: 'Battleship', length: 4 },
    { name: 'Destroyer', length: 3 },
    { name: 'Patrol Boat', length: 2 },
  ],
};

export const ARSENAL: Rules = {
  ...CLASSIC,
  name: 'Arsenal',
  fleet: [
    { name: 'Aircraft Carrier', length: 5, weapon: 'strike' },
    { name: 'Battleship', length: 4, weapon: 'barrage' },
    { name: 'Submarine', length: 3, weapon: 'torpedo' },
    { name: 'Destroyer', length: 3, weapon: 'charges' },
    { name: 'Patrol Boat', length: 2, weapon: 'sonar' },
  ],
};

export const BATTLE_BOATS: Rules = {
  name: 'Battle Boats',
  size: 8,
  letters: 'columns',
  fleet: ships(5, 'Boat', 1),
  touching: true,
  turn: 'single',
  namesHits: false,
  reveal: false,
  notation: 'boats',
  placementStart: 'empty',
};

export const BATTLE_BOATS_MIXED: Rules = {
  ...BATTLE_BOATS,
  name: 'Battle Boats Mixed',
  fleet: [...ships(1, 'Carrier', 3), ...ships(2, 'Submarine', 2), ...ships(2, 'Destroyer', 1)],
};

export const SALVO: Rules = { ...CLASSIC, name: 'Salvo', turn: 'salvo' };

export const SEA_BATTLE: Rules = {
  ...CLASSIC,
  name: 'Sea Battle',
  letters: 'columns',
  fleet: [
    ...ships(1, 'Battleship', 4),
    ...ships(2, 'Cruiser', 3),
    ...ships(3, 'Destroyer', 2),
    ...ships(4, 'Patrol Boat', 1),
  ],
  touching: false,
  turn: 'again',
};

const fleetKey = (fleet: readonly ShipClass[]): string =>
  fleet.map(({ length, weapon = '' }) => `${length}${weapon}`).join('');

/** Equal for rules that play alike and list their ships in one order, whatever the names. */
export const rulesKey = ({
  size,
  fleet,
  touching,
  turn,
  namesHits,
  islands = [],
  playerFleet,
  objective,
}: Rules): string =>
  [
    size,
    fleetKey(fleet),
    touching,
    turn,
    namesHits,
    ...islands,
    ...(playerFleet ? [`against ${fleetKey(playerFleet)}`] : []),
    ...(objective ? Object.entries(objective).sort() : []),
  ].join();

/** In the order in which the protocol hashes them. A field that is added later is not listed here. */
const REQUIRED_FIELDS = [
  'name',
  'size',
  'letters',
  'fleet',
  'touching',
  'turn',
  'namesHits',
  'reveal',
  'notation',
  'placementStart',
];

const isInUse = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : Boolean(value);

function fieldsInUse(value: object, required: readonly string[]): Record<string, unknown> {
  const fields: Record<string, unknown> = { ...value };
  const optional = Object.keys(fields).filter(
    (key) => !required.includes(key) && isInUse(fields[key]),
  );
  return Object.fromEntries([...required, ...optional.sort()].map((key) => [key, fields[key]]));
}

/**
 * One form for comparing and hashing. An optional rule is off when it is absent, false, 0 or empty,
 * and is then left out, so adding one changes nothing for the games that do not use it.
 */
export const canonicalRules = (rules: Rules): object =>
  fieldsInUse(
    { ...rules, fleet: rules.fleet.map((ship) => fieldsInUse(ship, ['name', 'length'])) },
    REQUIRED_FIELDS,
  );

/** Alike in every field, names included. */
export const sameRules = (a: Rules, b: Rules): boolean =>
  JSON.stringify(canonicalRules(a)) === JSON.stringify(canonicalRules(b));

export const RULE_SETS: readonly Rules[] = [
  QUICK,
  CLASSIC,
  ARSENAL,
  BATTLE_BOATS,
  BATTLE_BOATS_MIXED,
  SALVO,
  SEA_BATTLE,
];

/** With one-cell ships that may lie anywhere, every open cell is always as likely as any other. */
export const isPureChance = ({ fleet, touching }: Rules): boolean =>
  touching && fleet.every(({ length }) => length === 1);
