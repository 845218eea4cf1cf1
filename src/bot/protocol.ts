import { oddsOf } from '../core/analysis/odds';
import { cellsCovered } from '../core/game/arsenal';
import { REMEMBERED_GAMES, packLayout, type Expectation, type Habits } from '../core/game/habits';
import type { Level } from '../core/game/sides';
import { memoize } from '../core/memoize';
import { chooseMove } from '../core/opponents/choose';
import { hideFleet } from '../core/opponents/hiding';
import { SEEDS, type Random } from '../core/random';
import { cellName, parseCell, parsePlacement } from '../core/rules/coordinates';
import type { Cell, Direction } from '../core/rules/grid';
import { checkLayout } from '../core/rules/placement';
import { ARSENAL, CLASSIC, isArmed } from '../core/rules/rules';
import { checkTarget, shipsAfloat, type Scan, type Shot } from '../core/rules/shots';
import { areaOf, usesWeapon, WEAPONS, type Attack } from '../core/rules/weapons';
import { BotGame } from './bot-game';
import { unwrapOrExplain } from './explain';

/** By the word after `new`. They share Classic's board and ships. */
const GAMES = new Map([
  ['', CLASSIC],
  ['arsenal', ARSENAL],
]);

const cellOf = memoize(
  (name: string): Cell => unwrapOrExplain(parseCell(CLASSIC, name)),
  CLASSIC.size ** 2,
);

const nameOf = (cell: Cell): string => cellName(CLASSIC, cell);
const letterOf = (direction: Direction): string => (direction === 'across' ? 'h' : 'v');

function wordsOf(attack: Attack): string[] {
  if (!usesWeapon(attack)) return attack.cells.map(nameOf);
  const { weapon, cell, direction } = attack;
  if (WEAPONS[weapon].kind === 'torpedo')
    return [weapon, nameOf(cell), ...areaOf(CLASSIC.size, attack).slice(-1).map(nameOf)];
  return [weapon, nameOf(cell), ...(direction ? [letterOf(direction)] : [])];
}

/** Plays Classic or Arsenal by the line protocol in docs/developers/opponents.md. */
export class Bot {
  #game: BotGame;
  #habits: Habits = [];
  #hunts: readonly (readonly Cell[])[] = [];

  /** `random` supplies each game's seed, and hides the fleets. */
  constructor(
    private readonly level: Level,
    private readonly random: Random,
    private readonly expects?: Expectation,
  ) {
    this.#game = this.#newGame([]);
  }

  /** The answer to a line, if it calls for one. A bad line throws, and changes nothing. */
  handleLine(line: string): string | undefined {
    const [verb = '', ...words] = line.trim().split(/\s+/);
    switch (verb) {
      case 'fire':
        return this.#fire();
      case 'odds':
        return oddsOf(this.#game.rules, this.#game.observations).chances.join(' ');
      case 'place':
        return this.#place();
      case 'new':
        this.#game = this.#newGame(words);
        break;
      case 'result':
        this.#game.observe(this.#parseShot(words));
        break;
      case 'sonar':
        this.#game.observe(this.#parseScan(words));
        break;
      case 'own':
        this.#takeHit(words);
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
        throw new Error(
          'Use new, fire, result, sonar, own, odds, reveal, place, hunted or forget.',
        );
    }
    return undefined;
  }

  #newGame(words: readonly string[]): BotGame {
    const rules = GAMES.get(words.join(' ').toLowerCase());
    if (!rules) throw new Error('Use "new" for Classic, or "new arsenal".');
    return new BotGame(rules, this.random.below(SEEDS));
  }

  #fire(): string {
    const { level, expects } = this;
    const { rules, observations, seed, knowledge } = this.#game;
    if (shipsAfloat(rules, observations).length === 0)
      throw new Error('There is nothing left to fire at.');
    this.#game.chosen = chooseMove({ level, seed, knowledge, habits: this.#habits, expects });
    return wordsOf(this.#game.chosen).join(' ');
  }

  #place(): string {
    return unwrapOrExplain(hideFleet(this.level, CLASSIC, this.#hunts, this.random))
      .map(({ cell, direction }) => nameOf(cell) + letterOf(direction))
      .join(' ');
  }

  #parseShot([name = '', answer, ...rest]: readonly string[]): Shot {
    const { rules, observations } = this.#game;
    const cell = unwrapOrExplain(checkTarget(rules, observations, cellOf(name)));
    const ship = rest.join(' ');
    if ((answer === 'miss' || answer === 'hit') && !ship) return { cell, answer };
    if (answer === 'sunk' && shipsAfloat(rules, observations).some(({ name }) => name === ship))
      return { cell, answer, ship };
    throw new Error('A result is miss, hit, or sunk and the name of a ship afloat.');
  }

  #parseScan([name = '', answer, ...rest]: readonly string[]): Scan {
    this.#requireWeapons();
    const { rules, observations } = this.#game;
    const cells = cellsCovered(rules, observations, { weapon: 'sonar', cell: cellOf(name) });
    if ((answer !== 'contact' && answer !== 'clear') || rest.length > 0)
      throw new Error('Sonar finds contact or clear.');
    if (cells.length === 0) throw new Error(`Sonar at ${name} covers no open cell.`);
    return { answer, cells };
  }

  #takeHit([answer, ...name]: readonly string[]): void {
    this.#requireWeapons();
    if ((answer !== 'hit' && answer !== 'sunk') || name.length === 0)
      throw new Error('After "own" comes hit or sunk, and the name of a ship.');
    this.#game.takeHit(name.join(' '), answer === 'sunk');
  }

  #requireWeapons(): void {
    if (!isArmed(this.#game.rules))
      throw new Error('That line needs a game begun by "new arsenal".');
  }

  #reveal(words: readonly string[]): void {
    const draft = words.map((word, index) =>
      unwrapOrExplain(parsePlacement(CLASSIC, word, CLASSIC.fleet[index]?.length ?? 0)),
    );
    const fleet = packLayout(unwrapOrExplain(checkLayout(CLASSIC, draft)));
    this.#habits = [...this.#habits, fleet].slice(-REMEMBERED_GAMES);
  }
}
