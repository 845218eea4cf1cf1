// The inside of a challenge code. Codes outlive releases: only ever append to the tables here.
import { packLayout, unpackLayout } from '../game/habits';
import { senderSchema } from '../game/schemas';
import { LEVELS, type Level, type Sender, type Side } from '../game/sides';
import { ok, refuse, type Result } from '../result';
import { tidyName } from '../rules/names';
import { checkLayout, type Layout } from '../rules/placement';
import { type Rules } from '../rules/rules';
import { Reader, wide } from './reader';
import { encodeRules, hasOptionalRules, readRules } from './rules-code';
import { findCode, formatSymbols, INVITATION_PREFIX, parseSymbols } from './symbols';

export interface Challenge {
  readonly rules: Rules;
  readonly level: Level;
  readonly first: Side;
  /** The computer's fleet. */
  readonly layout: Layout;
  readonly sender?: Sender;
}

const LEVEL_CODES: Record<Level, number> = { cadet: 0, lieutenant: 1, captain: 2, admiral: 3 };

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

function readSender(reader: Reader): Sender | undefined {
  const [score, length] = [reader.wide(), reader.wide()];
  const symbols = Array.from({ length: symbolsFor(length) }, () => reader.one());
  return senderSchema.safeParse({
    name: tidyName(new TextDecoder().decode(Uint8Array.from(regroup(symbols, 5, 8, length)))),
    score: score === 0 ? null : { shots: score >> 1, assisted: score % 2 === 1 },
  }).data;
}

export const formatCode = ({ rules, level, first, layout, sender }: Challenge): string =>
  formatSymbols(
    [
      ...encodeRules(rules),
      LEVEL_CODES[level] * 2 + first,
      ...packLayout(layout).flatMap(wide),
      ...(sender ? encodeSender(sender) : []),
    ],
    sender || hasOptionalRules(rules) ? 2 : 1,
  );

function parseBareCode(code: string): Result<Challenge> {
  const symbols = parseSymbols(code);
  if (!symbols.ok) return symbols;
  if (symbols.value[0] === INVITATION_PREFIX) return refuse('code-is-invitation');
  const reader = new Reader(symbols.value);
  const read = readRules(reader);
  if (!read.ok) return read;
  const [rules, sides] = [read.value, reader.one()];
  const level = LEVELS.find((it) => LEVEL_CODES[it] === sides >> 1);
  const layout = unpackLayout(rules.fleet.map(() => reader.wide()));
  // A sender that makes no sense is left out, since the game is whole without one.
  const sender = reader.whole ? undefined : readSender(reader);
  if (!level || !reader.whole || !checkLayout(rules, layout).ok) return refuse('code-not-a-game');
  return ok({ rules, level, first: sides % 2 ? 1 : 0, layout, ...(sender && { sender }) });
}

/** Reads a code, alone or in the midst of a message. */
export const parseCode = (text: string): Result<Challenge> => findCode(text, parseBareCode);
