import { BASE } from './symbols';

/** A value in two symbols. */
export const wide = (value: number): number[] => [Math.floor(value / BASE), value % BASE];

/** Takes a code's symbols in order, and zeros once they run out. */
export class Reader {
  #read = 0;
  // Not a parameter property, which Node cannot run as it stands.
  private readonly symbols: readonly number[];

  constructor(symbols: readonly number[]) {
    this.symbols = symbols;
  }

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
}
