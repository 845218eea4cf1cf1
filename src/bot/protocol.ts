import { oddsOf } from '../main/analysis/odds';
import { cellName, parseCell, parsePlacement } from '../main/engine/coordinates';
import type { Cell } from '../main/engine/grid';
import { MEMORY, packLayout, type Habits } from '../main/engine/habits';
import { checkLayout } from '../main/engine/placement';
import type { Random } from '../main/engine/random';
import { unwrap } from '../main/engine/result';
import { CLASSIC } from '../main/engine/rules';
import { checkTarget, openCells, shipsAfloat, type Shot } from '../main/engine/shots';
import type { Level } from '../main/engine/sides';
import { chooseMove } from '../main/opponents/choose';
import { hideFleet } from '../main/opponents/hiding';

const RULES = CLASSIC;

const cellOf = (name: string): Cell => unwrap(parseCell(RULES, name));

/** Plays Classic by the line protocol in docs/opponents.md. */
export class Bot {
  #seed = 0;
  #shots: Shot[] = [];
  #habits: Habits = [];
  #hunts: readonly (readonly Cell[])[] = [];

  /** `random` supplies each game's seed, and hides the fleets. */
  constructor(
    private readonly level: Level,
    private readonly random: Random,
  ) {
    this.#startGame();
  }

  /** The answer to a line, if it calls for one. A bad line throws, and changes nothing. */
  hear(line: string): string | undefined {
    const [verb = '', ...words] = line.trim().split(/\s+/);
    switch (verb) {
      case 'fire':
        return this.#fire();
      case 'odds':
        return oddsOf(RULES, this.#shots).chances.join(' ');
      case 'place':
        return this.#place();
      case 'new':
        this.#startGame();
        break;
      case 'result':
        this.#shots.push(this.#readShot(words));
        break;
      case 'reveal':
        this.#reveal(words);
        break;
      case 'hunted':
        this.#hunts = [...this.#hunts, words.map(cellOf)].slice(-MEMORY);
        break;
      case 'forget':
        this.#habits = [];
        this.#hunts = [];
        break;
      case '':
        break;
      default:
        throw new Error('Use new, fire, result, odds, reveal, place, hunted or forget.');
    }
    return undefined;
  }

  #startGame(): void {
    this.#seed = this.random.below(2 ** 32);
    this.#shots = [];
  }

  #fire(): string {
    const shots = this.#shots;
    if (shipsAfloat(RULES, shots).length === 0 || openCells(RULES, shots).length === 0)
      throw new Error('There is nothing left to fire at.');
    const intel = { rules: RULES, shots, due: 1 };
    return chooseMove({ level: this.level, seed: this.#seed, intel, habits: this.#habits })
      .map((cell) => cellName(RULES, cell))
      .join(' ');
  }

  #place(): string {
    return unwrap(hideFleet(this.level, RULES, this.#hunts, this.random))
      .map(({ cell, direction }) => cellName(RULES, cell) + (direction === 'across' ? 'h' : 'v'))
      .join(' ');
  }

  #readShot([name = '', answer, ...rest]: readonly string[]): Shot {
    const cell = unwrap(checkTarget(RULES, this.#shots, cellOf(name)));
    const ship = rest.join(' ');
    if ((answer === 'miss' || answer === 'hit') && !ship) return { cell, answer };
    if (answer === 'sunk' && shipsAfloat(RULES, this.#shots).some(({ name }) => name === ship))
      return { cell, answer, ship };
    throw new Error('A result is miss, hit, or sunk and the name of a ship afloat.');
  }

  #reveal(words: readonly string[]): void {
    const draft = words.map((word, index) =>
      unwrap(parsePlacement(RULES, word, RULES.fleet[index]?.length ?? 0)),
    );
    const fleet = packLayout(unwrap(checkLayout(RULES, draft)));
    this.#habits = [...this.#habits, fleet].slice(-MEMORY);
  }
}
