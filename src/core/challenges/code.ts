// The inside of a challenge code. Codes outlive releases: only ever append to the tables here.
import { packLayout, unpackLayout } from '../game/habits';
import { senderSchema } from '../game/schemas';
import { LEVELS, type Level, type Sender, type Side } from '../game/sides';
import { ok, refuse, type Result } from '../result';
import { tidyName } from '../rules/names';
import { checkLayout, type Layout } from '../rules/placement';
import {
  TURN_RULES,
  CLASSIC,
  QUICK,
  SALVO,
  sameRules,
  SEA_BATTLE,
  type Rules,
  type ShipClass,
} from '../rules/rules';
import { rulesSchema } from '../rules/schemas';
import { BASE, findCode, formatSymbols, INVITATION_PREFIX, parseSymbols } from './symbols';

export interface Challenge {
  readonly rules: Rules;
  readonly level: Level;
  readonly first: Side;
  /** The computer's fleet. */
  readonly layout: Layout;
  readonly sender?: Sender;
}

const STANDARD_RULES = [CLASSIC, SALVO, SEA_BATTLE, QUICK];
const LEVEL_CODES: Record<Level, number> = { cadet: 0, lieutenant: 1, captain: 2, admiral: 3 };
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
/** In place of a ship's length: it is the same as the ship before. */
const DITTO = 0;

const wide = (value: number): number[] => [Math.floor(value / BASE), value % BASE];

function encodeName(name: string): number[] {
  if (NAMES.includes(name)) return [NAMES.indexOf(name)];
  const bytes = [...new TextEncoder().encode(name)];
  return [SPELLED, ...[bytes.length, ...bytes].flatMap(wide)];
}

function encodeRules(rules: Rules): number[] {
  const standard = STANDARD_RULES.findIndex((other) => sameRules(other, rules));
  if (standard >= 0) return [standard];
  const { size, fleet, turn, touching, namesHits, letters } = rules;
  const flags = Number(touching) + 2 * Number(namesHits) + 4 * Number(letters === 'rows');
  const ships = fleet.flatMap(({ name, length }, index) =>
    name === fleet[index - 1]?.name ? [DITTO] : [length, ...encodeName(name)],
  );
  return [
    SPELLED,
    ...encodeName(rules.name),
    size,
    TURN_CODES[turn] * 8 + flags,
    fleet.length,
    ...ships,
  ];
}

/** Five bits to a symbol, so that a name adds as little as it can to a code. */
const symbolsFor = (bytes: number): number => Math.ceil((bytes * 8) / 5);

/** Cuts values of `from` bits into `count` of `to` bits, with zeros to fill the last. */
function regroup(values: readonly number[], from: number, to: number, count: number): number[] {
  const bits = values.map((value) => value.toString(2).padStart(from, '0')).join('');
  return Array.from({ length: count }, (_, index) =>
    parseInt(bits.slice(index * to, (index + 1) * to).padEnd(to, '0'), 2),
  );
}

function encodeSender({ name, score }: Sender): number[] {
  const bytes = [...new TextEncoder().encode(name)];
  return [
    ...wide(score ? score.shots * 2 + Number(score.assisted) : 0),
    ...wide(bytes.length),
    ...regroup(bytes, 8, 5, symbolsFor(bytes.length)),
  ];
}

export const formatCode = ({ rules, level, first, layout, sender }: Challenge): string =>
  formatSymbols(
    [
      ...encodeRules(rules),
      LEVEL_CODES[level] * 2 + first,
      ...packLayout(layout).flatMap(wide),
      ...(sender ? encodeSender(sender) : []),
    ],
    sender ? 2 : 1,
  );

class Reader {
  #read = 0;

  constructor(private readonly symbols: readonly number[]) {}

  /** Whether every symbol was read, and no more. */
  get whole(): boolean {
    return this.#read === this.symbols.length;
  }

  one(): number {
    return this.symbols[this.#read++] ?? 0;
  }

  wide(): number {
    return this.one() * BASE + this.one();
  }

  name(): string | undefined {
    const index = this.one();
    if (index !== SPELLED) return NAMES[index];
    return new TextDecoder().decode(Uint8Array.from({ length: this.wide() }, () => this.wide()));
  }

  sender(): Sender | undefined {
    const [score, length] = [this.wide(), this.wide()];
    const symbols = Array.from({ length: symbolsFor(length) }, () => this.one());
    return senderSchema.safeParse({
      name: tidyName(new TextDecoder().decode(Uint8Array.from(regroup(symbols, 5, 8, length)))),
      score: score === 0 ? null : { shots: score >> 1, assisted: score % 2 === 1 },
    }).data;
  }

  rules(): Rules | undefined {
    const index = this.one();
    if (index !== SPELLED) return STANDARD_RULES[index];
    const [name, size, flags, ships] = [this.name(), this.one(), this.one(), this.one()];
    const fleet: (Partial<ShipClass> | undefined)[] = [];
    while (fleet.length < ships) {
      const length = this.one();
      fleet.push(length === DITTO ? fleet.at(-1) : { length, name: this.name() });
    }
    return rulesSchema.safeParse({
      ...CLASSIC,
      name,
      size,
      fleet,
      turn: TURN_RULES.find((turn) => TURN_CODES[turn] === flags >> 3),
      touching: Boolean(flags & 1),
      namesHits: Boolean(flags & 2),
      letters: flags & 4 ? 'rows' : 'columns',
    }).data;
  }
}

function parseBareCode(code: string): Result<Challenge> {
  const symbols = parseSymbols(code);
  if (!symbols.ok) return symbols;
  if (symbols.value[0] === INVITATION_PREFIX) return refuse('code-is-invitation');
  const reader = new Reader(symbols.value);
  const [rules, sides] = [reader.rules(), reader.one()];
  const level = LEVELS.find((it) => LEVEL_CODES[it] === sides >> 1);
  const layout = unpackLayout(rules?.fleet.map(() => reader.wide()) ?? []);
  // A sender that makes no sense is left out, since the game is whole without one.
  const sender = reader.whole ? undefined : reader.sender();
  if (!rules || !level || !reader.whole || !checkLayout(rules, layout).ok)
    return refuse('code-not-a-game');
  return ok({ rules, level, first: sides % 2 ? 1 : 0, layout, ...(sender && { sender }) });
}

/** Reads a code, alone or in the midst of a message. */
export const parseCode = (text: string): Result<Challenge> => findCode(text, parseBareCode);
