import { play, startGame, type Game, type Setup } from '../../core/game/game';
import { unwrap } from '../../core/result';
import { parseCell } from '../../core/rules/coordinates';
import { DIRECTIONS } from '../../core/rules/grid';
import { CLASSIC, type Rules } from '../../core/rules/rules';
import { bareUse, WEAPON_NAMES, type Attack } from '../../core/rules/weapons';
import { cellsAt, layoutAt, seededSetup } from '../../core/testing';
import type { Clock } from './clock';

/** Lets every promise that can settle do so. */
export const settle = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

/** Stands still until it is advanced. */
export class FakeClock implements Clock {
  #now = 0;
  readonly #timers = new Set<{ at: number; action: () => void }>();

  get pending(): number {
    return this.#timers.size;
  }

  now(): number {
    return this.#now;
  }

  after(milliseconds: number, action: () => void): () => void {
    const timer = { at: this.#now + milliseconds, action };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  async advance(milliseconds: number): Promise<void> {
    const end = this.#now + milliseconds;
    for (;;) {
      await settle();
      const [next] = [...this.#timers].sort((a, b) => a.at - b.at);
      if (!next || next.at > end) break;
      this.#timers.delete(next);
      this.#now = next.at;
      next.action();
    }
    this.#now = end;
  }
}

/** Both fleets lie from the left of rows A, C, E, G and I, so the other rows are water. */
export function newGame(rules: Rules = CLASSIC, changes: Partial<Setup> = {}): Game {
  const fleet = layoutAt(rules, 'A1 h', 'C1 h', 'E1 h', 'G1 h', 'I1 h');
  return unwrap(startGame(seededSetup(rules, 1, { layouts: [fleet, fleet], ...changes })));
}

function attackNamed(rules: Rules, text: string): Attack {
  const [word, cell = '', way] = text.split(' ');
  const weapon = WEAPON_NAMES.find((name) => name === word);
  if (!weapon) return { cells: cellsAt(rules, text) };
  const direction = DIRECTIONS.find((name) => name === way);
  return bareUse({ weapon, cell: unwrap(parseCell(rules, cell)), direction });
}

/** The game after each of `moves`, such as "A1", "B1 B2" or "torpedo A1 down", by whoever's turn it is. */
export const after = (game: Game, ...moves: string[]): Game =>
  moves.reduce(
    (game, text) =>
      unwrap(play(game, { kind: 'fire', by: game.turn, ...attackNamed(game.setup.rules, text) })),
    game,
  );
