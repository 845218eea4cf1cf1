// Drills under rules with weapons, where the answer is a whole move: what to buy, and where to aim it.
import { gradeAttacks } from '../analysis/grade-attacks';
import { gradeFor, qualityOf } from '../analysis/grading';
import { preciseOddsOf, type PreciseOdds } from '../analysis/precise-odds';
import { affordableWeapons, stockIn } from '../game/armoury';
import type { Knowledge } from '../game/view';
import { chooseMove, chooseShots } from '../opponents/choose';
import { runTrial } from '../opponents/trial';
import { createRandom, SEEDS, type Random } from '../random';
import { unwrap } from '../result';
import { ARSENAL } from '../rules/rules';
import { openCells } from '../rules/shots';
import { randomLayout } from '../rules/shuffle';
import { weaponOf, type Attack } from '../rules/weapons';
import { reorientedAttack } from './symmetry';

export interface AttackDrill {
  readonly known: Knowledge;
  readonly odds: PreciseOdds;
  /** The player's move, if this position is from one of their games. */
  readonly played?: Attack;
}

function drillIn(known: Knowledge): AttackDrill {
  const { chances, exact, margin } = preciseOddsOf(known.rules, known.observations);
  return { known, odds: { chances, exact, margin } };
}

/** The position in which the player chose `played`, turned or mirrored for its showing number `round`. */
export function mistakenAttackDrill(known: Knowledge, played: Attack, round: number): AttackDrill {
  const turned = reorientedAttack({ known, played }, round);
  return { ...drillIn(turned.known), played: turned.played };
}

/** An emptier board has little to read, and a fuller one little room for a weapon. */
const OPEN_CELLS = { fewest: 40, most: 82 };
const SAVINGS = { least: 4, spread: 4 };
/** With more, a weapon's price hardly matters. */
const MOST_POINTS = 8;
/** A guess is right no more often than this. */
const MOST_RIGHT = 0.05;

/** Few moves are Best or Good, and at least half of what is on offer is wrong however it is aimed. */
function needsChoosing({ known, odds }: AttackDrill): boolean {
  const options = gradeAttacks(known, odds);
  const right = options.filter((it) => ['best', 'good'].includes(gradeFor(qualityOf(it)) ?? ''));
  const kindsIn = (some: typeof options): number =>
    new Set(some.map(({ attack }) => weaponOf(attack))).size;
  return right.length <= MOST_RIGHT * options.length && 2 * kindsIn(right) <= kindsIn(options);
}

/** The position before each move of a Captain who saves up before buying. */
function positionsOfHunt(random: Random): Knowledge[] {
  const positions: Knowledge[] = [];
  const seed = random.below(SEEDS);
  runTrial(ARSENAL, unwrap(randomLayout(ARSENAL, random)), (knowledge) => {
    positions.push(knowledge);
    const request = { level: 'captain', seed, knowledge, habits: [] } as const;
    const saves = stockIn(knowledge).points < SAVINGS.least + random.below(SAVINGS.spread);
    return saves ? { cells: chooseShots(request) } : chooseMove(request);
  });
  return positions;
}

/** An Arsenal position with several weapons to choose from. The same seed always gives the same one. */
export function generateAttackDrill(seed: number): AttackDrill {
  const random = createRandom(seed);
  for (;;) {
    const positions = positionsOfHunt(random).filter((known) => {
      const open = openCells(ARSENAL, known.observations).length;
      const mustChoose =
        affordableWeapons(known).length > 1 && stockIn(known).points <= MOST_POINTS;
      return mustChoose && open >= OPEN_CELLS.fewest && open <= OPEN_CELLS.most;
    });
    for (const known of random.shuffled(positions).slice(0, 3)) {
      const drill = drillIn(known);
      if (drill.odds.exact && needsChoosing(drill)) return drill;
    }
  }
}
