// The rules in a challenge code. Codes outlive releases: only ever append to the tables here.
import { ok, refuse, type Result } from '../result';
import {
  ARSENAL,
  CLASSIC,
  isArmed,
  QUICK,
  SALVO,
  sameRules,
  SEA_BATTLE,
  TURN_RULES,
  type Rules,
  type ShipClass,
} from '../rules/rules';
import { rulesSchema } from '../rules/schemas';
import type { WeaponName } from '../rules/weapons';
import { encodeIslands, readIslands } from './islands-code';
import { wide, type Reader } from './reader';
import { BASE, INVITATION_PREFIX } from './symbols';

const STANDARD_RULES = [CLASSIC, SALVO, SEA_BATTLE, QUICK, ARSENAL];
const WEAPON_CODES: readonly (WeaponName | undefined)[] = [
  undefined,
  'strike',
  'barrage',
  'torpedo',
  'charges',
  'sonar',
];
/** It shares a symbol with three flags, which leaves it two bits. */
const TURN_CODES: Record<Rules['turn'], 0 | 1 | 2 | 3> = { single: 0, again: 1, salvo: 2 };
const NAMES = [
  'House rules',
  'Aircraft Carrier',
  'Battleship',
  'Cruiser',
  'Destroyer',
  'Submarine',
  'Patrol Boat',
  'Carrier',
  'Boat',
];
/** In place of an index into a table: the value is spelled out next. */
const SPELLED = BASE - 1;
/** In place of the rules' index: they are spelled out, and optional rules follow. */
const EXTENDED = INVITATION_PREFIX - 1;
/** In place of a ship's length: it is the same as the ship before. */
const DITTO = 0;

interface OptionalRule {
  isOn(rules: Rules): boolean;
  encode(rules: Rules): number[];
  /** Adds the rule to those read so far. Undefined if only a later release would understand it. */
  read(reader: Reader, rules: Rules): Rules | undefined;
}

/** Each that is on is written as its index here, and then its own symbols. */
const OPTIONAL_RULES: readonly OptionalRule[] = [
  {
    isOn: isArmed,
    encode: ({ fleet }) => fleet.map(({ weapon }) => WEAPON_CODES.indexOf(weapon)),
    read(reader, rules) {
      const codes = rules.fleet.map(() => reader.one());
      if (codes.some((code) => code >= WEAPON_CODES.length)) return undefined;
      const fleet = rules.fleet.map((ship, index) => {
        const weapon = WEAPON_CODES[codes[index]!];
        return weapon ? { ...ship, weapon } : ship;
      });
      return { ...rules, fleet };
    },
  },
  {
    isOn: ({ islands = [] }) => islands.length > 0,
    encode: ({ size, islands = [] }) => encodeIslands(size, islands),
    read: (reader, rules) => ({ ...rules, islands: readIslands(reader, rules.size) }),
  },
];

export const hasOptionalRules = (rules: Rules): boolean =>
  OPTIONAL_RULES.some((rule) => rule.isOn(rules));

function encodeName(name: string): number[] {
  if (NAMES.includes(name)) return [NAMES.indexOf(name)];
  const bytes = [...new TextEncoder().encode(name)];
  return [SPELLED, ...[bytes.length, ...bytes].flatMap(wide)];
}

function readName(reader: Reader): string | undefined {
  const index = reader.one();
  if (index !== SPELLED) return NAMES[index];
  return new TextDecoder().decode(Uint8Array.from({ length: reader.wide() }, () => reader.wide()));
}

function encodeSpelled({ name, size, fleet, turn, touching, namesHits, letters }: Rules): number[] {
  const flags = Number(touching) + 2 * Number(namesHits) + 4 * Number(letters === 'rows');
  const ships = fleet.flatMap((ship, index) =>
    ship.name === fleet[index - 1]?.name ? [DITTO] : [ship.length, ...encodeName(ship.name)],
  );
  return [...encodeName(name), size, TURN_CODES[turn] * 8 + flags, fleet.length, ...ships];
}

function checked(rules: unknown): Result<Rules> {
  const { data } = rulesSchema.safeParse(rules);
  return data ? ok(data) : refuse('code-not-a-game');
}

function readSpelled(reader: Reader): Result<Rules> {
  const [name, size, flags, ships] = [readName(reader), reader.one(), reader.one(), reader.one()];
  const fleet: (Partial<ShipClass> | undefined)[] = [];
  while (fleet.length < ships) {
    const length = reader.one();
    fleet.push(length === DITTO ? fleet.at(-1) : { length, name: readName(reader) });
  }
  return checked({
    ...CLASSIC,
    name,
    size,
    fleet,
    turn: TURN_RULES.find((turn) => TURN_CODES[turn] === flags >> 3),
    touching: Boolean(flags & 1),
    namesHits: Boolean(flags & 2),
    letters: flags & 4 ? 'rows' : 'columns',
  });
}

function readOptional(reader: Reader, spelled: Rules): Result<Rules> {
  let rules = spelled;
  for (let left = reader.one(); left > 0; left--) {
    const extended = OPTIONAL_RULES[reader.one()]?.read(reader, rules);
    if (!extended) return refuse('code-too-new');
    rules = extended;
  }
  return checked(rules);
}

export function encodeRules(rules: Rules): number[] {
  const standard = STANDARD_RULES.findIndex((other) => sameRules(other, rules));
  if (standard >= 0) return [standard];
  const optional = OPTIONAL_RULES.flatMap((rule, index) =>
    rule.isOn(rules) ? [[index, ...rule.encode(rules)]] : [],
  );
  return optional.length === 0
    ? [SPELLED, ...encodeSpelled(rules)]
    : [EXTENDED, ...encodeSpelled(rules), optional.length, ...optional.flat()];
}

export function readRules(reader: Reader): Result<Rules> {
  const index = reader.one();
  if (index === SPELLED) return readSpelled(reader);
  if (index === EXTENDED) {
    const spelled = readSpelled(reader);
    return spelled.ok ? readOptional(reader, spelled.value) : spelled;
  }
  const standard = STANDARD_RULES[index];
  return standard ? ok(standard) : refuse('code-too-new');
}
