// Finds drills in simulated hunts, so that each is a position that a game could reach.
import { preciseOddsOf } from '../analysis/precise-odds';
import { answerShot } from '../game/referee';
import { captain } from '../opponents/captain';
import { coverage, unresolvedHits, possibleSlots } from '../analysis/deductions';
import { createRandom, type Random } from '../random';
import { unwrap } from '../result';
import type { Cell } from '../rules/grid';
import { shipsOf, type Ship } from '../rules/placement';
import { CLASSIC } from '../rules/rules';
import { openCells, shipsAfloat, type Shot } from '../rules/shots';
import { randomLayout } from '../rules/shuffle';
import { hasOnlyBestSolutions, type Drill } from './drill';
import { themeOf, type Theme } from './themes';

const RULES = CLASSIC;
/** An emptier board has little to read, and its odds are the slowest to count. */
const FEWEST_SHOTS = 12;
/** A fuller one is a chore to read. */
const MOST_SHOTS = 62;
/** A cell with this share of the most room is too near the best for a drill. */
const NEAR = 0.75;
const SURE = 0.99;

/** The position before each of Captain's shots. */
function* hunt(ships: readonly Ship[], random: Random): Generator<readonly Shot[]> {
  let shots: readonly Shot[] = [];
  while (shipsAfloat(RULES, shots).length > 0 && shots.length <= MOST_SHOTS) {
    yield shots;
    const cell = captain({ rules: RULES, observations: shots, due: 1 }, random)[0]!;
    shots = [...shots, { cell, ...answerShot(RULES, ships, shots, cell) }];
  }
}

/** A search seldom has one clear answer, so this adds misses until one cell has much the most room. */
function thinnedOut(start: readonly Shot[], ships: readonly Ship[], random: Random): Shot[] {
  const shots = [...start];
  const isWater = (cell: Cell): boolean => ships.every(({ cells }) => !cells.includes(cell));
  for (;;) {
    const room = coverage(RULES.size, possibleSlots(RULES, shots, unresolvedHits(RULES, shots)));
    const [best, ...others] = random
      .shuffled(openCells(RULES, shots))
      .sort((a, b) => room[b]! - room[a]!);
    const rival = others.find((cell) => room[cell]! > NEAR * room[best!]! && isWater(cell));
    if (rival === undefined) return shots;
    shots.push({ cell: rival, answer: 'miss' });
  }
}

/** A sharp Classic position on `theme`. The same seed always gives the same one. */
export function generateDrill(theme: Theme, seed: number): Drill {
  const random = createRandom(seed);
  for (;;) {
    const ships = shipsOf(RULES, unwrap(randomLayout(RULES, random)));
    const positions = [...hunt(ships, random)].filter(
      (shots) => shots.length >= FEWEST_SHOTS && themeOf(RULES, shots) === theme,
    );
    for (const position of random.shuffled(positions).slice(0, 3)) {
      const searching = theme === 'search' || theme === 'last-ship';
      const shots = searching ? thinnedOut(position, ships, random) : position;
      if (shots.length > MOST_SHOTS) continue;
      const drill = { rules: RULES, shots, odds: preciseOddsOf(RULES, shots) };
      // A lone damaged ship with one way to go leaves nothing to think about.
      const isForced =
        theme === 'finish' &&
        openCells(RULES, shots).some((cell) => drill.odds.chances[cell]! > SURE);
      if (drill.odds.exact && !isForced && hasOnlyBestSolutions(drill)) return drill;
    }
  }
}
