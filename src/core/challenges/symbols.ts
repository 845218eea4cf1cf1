// The outside of a challenge code or an invitation: Crockford's base 32, scrambled, with a version and a check.
import { ok, refuse, type Result } from '../result';

const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const BASE = ALPHABET.length;

/** An invitation begins with this symbol, and a challenge never does. */
export const INVITATION_PREFIX = BASE - 2;

/** A code says 2 only if it has a sender or optional rules, which version 1 lacks. */
const VERSIONS = [1, 2] as const;
const CHECK_LENGTH = 3;
/** A prime that three symbols can hold. It catches any one wrong symbol, and any swap of neighbours. */
const CHECK_MODULUS = 32_749;

function checkOf(symbols: readonly number[]): number[] {
  const check = symbols.reduce((sum, symbol) => (sum * 37 + symbol) % CHECK_MODULUS, 1);
  return [check >> 10, (check >> 5) % BASE, check % BASE];
}

/** Shifts each symbol by a hash of the plain ones before it. This hides a fleet from a glance only. */
function scramble(symbols: readonly number[], way: 1 | -1): number[] {
  let state = 0x5eab;
  return symbols.map((symbol) => {
    const shifted = (symbol + way * (state >>> 27) + BASE) % BASE;
    state = Math.imul(state ^ (way === 1 ? symbol : shifted), 0x9e3779b1) >>> 0;
    return shifted;
  });
}

export function formatSymbols(
  symbols: readonly number[],
  version: (typeof VERSIONS)[number] = 1,
): string {
  const body = [version, ...scramble(symbols, 1)];
  const text = [...body, ...checkOf(body)].map((symbol) => ALPHABET[symbol]).join('');
  return text.replace(/.{4}(?=.)/g, '$&-');
}

/** Folds case and width, and drops invisible marks. A Japanese input method types a dash as ー. */
const tidy = (text: string): string =>
  text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/[ー\p{Dash}]/gu, '-');

/** Groups of four with dashes or spaces between, or else a long word. Either may be a code. */
const CODE_LIKE =
  /(?<![A-Z\d])[A-Z\d]{4}(?:[-\s]+[A-Z\d]{4})+(?:[-\s]+[A-Z\d]{1,3})?(?![A-Z\d])|[A-Z\d]{16,}/g;

/** A code as it is written, which any number of short words may stand beside. */
const HYPHENATED = /[A-Z\d]{4}(?:-[A-Z\d]{4})+(?:-[A-Z\d]{1,3})?/g;

/** How many short words on either side of a code may have been taken for its groups. */
const STRAY_WORDS = [0, 1, 2, 3, 4, 5, 6];

/** The parts of a message that may be a code, each whole and then without the words at its ends. */
const codesIn = (text: string): string[] =>
  [CODE_LIKE, HYPHENATED]
    .flatMap((pattern) => tidy(text).match(pattern) ?? [])
    .flatMap((part) => {
      const groups = part.split(/[-\s]+/);
      return STRAY_WORDS.flatMap((before) =>
        STRAY_WORDS.filter((after) => before + after < groups.length).map((after) =>
          groups.slice(before, groups.length - after).join(''),
        ),
      );
    });

export function parseSymbols(code: string): Result<number[]> {
  const text = tidy(code)
    .replace(/[-\s\p{Quotation_Mark}.。]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  if (text === '') return refuse('code-empty');
  const stray = Array.from(text).find((character) => !ALPHABET.includes(character));
  if (stray) return refuse('code-stray-character', { character: stray });

  const symbols = Array.from(text, (character) => ALPHABET.indexOf(character));
  const body = symbols.slice(0, -CHECK_LENGTH);
  if (body.length === 0 || checkOf(body).join() !== symbols.slice(-CHECK_LENGTH).join())
    return refuse('code-mistyped');
  if (!VERSIONS.some((version) => version === body[0])) return refuse('code-too-new');
  return ok(scramble(body.slice(1), -1));
}

/**
 * Reads a code with `parse`, alone or in the midst of a message. Of two it takes the longer, since
 * even a sender's name could be a code.
 */
export function findCode<T>(text: string, parse: (code: string) => Result<T>): Result<T> {
  const whole = parse(text);
  if (whole.ok) return whole;
  const parts = codesIn(text)
    .sort((a, b) => b.length - a.length)
    .map(parse);
  // A code of another kind passes its check, and says so.
  const other = parts.find((it) => !it.ok && !/^code-(mistyped|stray|too-new)/.test(it.code));
  // What is wrong with the code itself says more than a stray character among the words round it.
  const fault = whole.code === 'code-stray-character' ? parts[0] : undefined;
  return parts.find((part) => part.ok) ?? other ?? fault ?? whole;
}
