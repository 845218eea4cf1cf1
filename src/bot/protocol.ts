import { oddsOf } from '../core/analysis/odds';
import type { SlotLayout } from '../core/analysis/odds/position';
import { fittingFleet } from '../core/analysis/possible';
import { REMEMBERED_GAMES, packLayout, type Expectation, type Habits } from '../core/game/habits';
import { answerShot } from '../core/game/referee';
import type { Level } from '../core/game/sides';
import { memoize } from '../core/memoize';
import { chooseShots } from '../core/opponents/choose';
import { hideFleet } from '../core/opponents/hiding';
import { SEEDS, type Random } from '../core/random';
import { cellName, parseCell, parsePlacement } from '../core/rules/coordinates';
import type { Cell } from '../core/rules/grid';
import { checkLayout, shipsOf, type Ship } from '../core/rules/placement';
import { CLASSIC } from '../core/rules/rules';
import { checkTarget, sameAnswer, shipsAfloat, type Shot } from '../core/rules/shots';
import { unwrapOrExplain } from './explain';

const RULES = CLASSIC;

const cellOf = memoize(
  (name: string): Cell => unwrapOrExplain(parseCell(RULES, name)),
  RULES.size ** 2,
);

/** Plays Classic by the line protocol in docs/developers/opponents.md. */
export class Bot {
  #seed = 0;
  #shots: Shot[] = [];
  /** Some fleet that fits the shots. An answer that it would give too needs no new search. */
  #witness: { readonly layout: SlotLayout; readonly ships: readonly Ship[] } | undefined;
  #habits: Habits = [];
  #hunts: readonly (readonly Cell[])[] = [];

  /** `random` supplies each game's seed, and hides the fleets. */
  constructor(
    private readonly level: Level,
    private readonly random: Random,
    private readonly expects?: Expectation,
  ) {
    this.#startGame();
  }

  /** The answer to a line, if it calls for one. A bad line throws, and changes nothing. */
  handleLine(line: string): string | undefined {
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
        this.#record(this.#parseShot(words));
        break;
      case 'reveal':
        this.#reveal(words);
        break;
      case 'hunted':
        this.#hunts = [...this.#hunts, words.map((word) => cellOf(word))].slice(-REMEMBERED_GAMES);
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
    this.#seed = this.random.below(SEEDS);
    this.#shots = [];
  }

  #fire(): string {
    const shots = this.#shots;
    if (shipsAfloat(RULES, shots).length === 0)
      throw new Error('There is nothing left to fire at.');
    const knowledge = { rules: RULES, observations: shots, due: 1 };
    const { level, expects } = this;
    return chooseShots({ level, seed: this.#seed, knowledge, habits: this.#habits, expects })
      .map((cell) => cellName(RULES, cell))
      .join(' ');
  }

  #place(): string {
    return unwrapOrExplain(hideFleet(this.level, RULES, this.#hunts, this.random))
      .map(({ cell, direction }) => cellName(RULES, cell) + (direction === 'across' ? 'h' : 'v'))
      .join(' ');
  }

  #record(shot: Shot): void {
    const shots = [...this.#shots, shot];
    const witness = this.#witness;
    if (!witness || !sameAnswer(shot, answerShot(RULES, witness.ships, this.#shots, shot.cell))) {
      const layout = fittingFleet(RULES, shots, witness?.layout);
      if (layout === 'impossible')
        throw new Error(
          'That answer is impossible: no fleet could give it along with the earlier ones.',
        );
      this.#witness = layout === 'unknown' ? undefined : { layout, ships: shipsOf(RULES, layout) };
    }
    this.#shots = shots;
  }

  #parseShot([name = '', answer, ...rest]: readonly string[]): Shot {
    const cell = unwrapOrExplain(checkTarget(RULES, this.#shots, cellOf(name)));
    const ship = rest.join(' ');
    if ((answer === 'miss' || answer === 'hit') && !ship) return { cell, answer };
    if (answer === 'sunk' && shipsAfloat(RULES, this.#shots).some(({ name }) => name === ship))
      return { cell, answer, ship };
    throw new Error('A result is miss, hit, or sunk and the name of a ship afloat.');
  }

  #reveal(words: readonly string[]): void {
    const draft = words.map((word, index) =>
      unwrapOrExplain(parsePlacement(RULES, word, RULES.fleet[index]?.length ?? 0)),
    );
    const fleet = packLayout(unwrapOrExplain(checkLayout(RULES, draft)));
    this.#habits = [...this.#habits, fleet].slice(-REMEMBERED_GAMES);
  }
}
