import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** A whole number from 0 to `limit - 1`. */
  below(limit: number): number;
  /** A number from 0 up to, but never, 1. */
  fraction(): number;
  /** One of `items`, which must not be empty. */
  pick<T>(items: readonly T[]): T;
  shuffled<T>(items: readonly T[]): T[];
}

/** How many seeds there are. */
export const SEEDS = 2 ** 32;

/** The same 32-bit `seed` and `stream` always give the same numbers. */
export function createRandom(seed: number, stream = 0): Random {
  const generator = xoroshiro128plusFromState([seed | 0, stream | 0, 0x2545f491, 0x4f6cdd1d]);
  // Neighbouring seeds start alike until the state has been stirred.
  generator.jump();
  const below = (limit: number): number => uniformInt(generator, 0, limit - 1);
  return {
    below,
    fraction: () => uniformFloat64(generator),
    pick: (items) => items[below(items.length)]!,
    shuffled(items) {
      const left = [...items];
      return items.map(() => left.splice(below(left.length), 1)[0]!);
    },
  };
}
