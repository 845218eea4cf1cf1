import { oddsOf, type Odds } from '../../analysis/odds';
import { answerShots } from '../../game/referee';
import type { Level } from '../../game/sides';
import type { Intel } from '../../game/view';
import { chooseMove } from '../../opponents/choose';
import type { Cell } from '../../rules/grid';
import type { Rules } from '../../rules/rules';
import { openCells, shipsAfloat, shotsDue, type Shot } from '../../rules/shots';
import { customRules, seededLayout } from '../../testing';
import { judge } from '../judge';
import type { Explained } from '../lesson';
import type { Reason } from '../reason';

export const HOUSE_RULES: readonly Rules[] = [
  customRules([4, 3, 3, 2], { name: 'Named hits', size: 7, namesHits: true }),
  customRules([4, 3, 2, 2], { name: 'Salvo apart', size: 8, touching: false, turn: 'salvo' }),
  customRules([4, 3, 3, 2, 2, 1], { name: 'Crowded', size: 6 }),
  customRules([6, 4, 2], { name: 'Wide', size: 13, turn: 'again' }),
];

export type Shooter = (intel: Intel, chances: readonly number[], seed: number) => Cell[];

export type ExplainedShot = Shot & Explained & { known: readonly Shot[]; move: readonly Cell[] };

export const asShooter =
  (level: Level): Shooter =>
  (intel, _, seed) =>
    chooseMove({ level, seed, intel, habits: [] });

/** Every shot that sinks a uniformly drawn fleet, with nobody firing back, as a review would judge it. */
export function explainedHunt(
  rules: Rules,
  shooter: Shooter,
  seed: number,
  oddsFor: (rules: Rules, shots: readonly Shot[]) => Odds,
): ExplainedShot[] {
  const layout = seededLayout(rules, seed);
  const shots: Shot[] = [];
  const explained: ExplainedShot[] = [];
  while (shipsAfloat(rules, shots).length > 0) {
    const known = [...shots];
    const odds = oddsFor(rules, known);
    const due = shotsDue(rules, known, []);
    const move = shooter({ rules, shots: known, due }, odds.chances, seed);
    for (const shot of answerShots(rules, layout, move, known)) {
      shots.push(shot);
      explained.push({ ...shot, ...judge(rules, known, move, shot.cell, odds), known, move });
    }
  }
  return explained;
}

type Sample = Pick<ExplainedShot, 'known' | 'move'> & { rules: Rules; reason: Reason };

const SAMPLED_RULES: readonly Rules[] = [
  customRules([3, 3, 2], { size: 6, namesHits: true }),
  customRules([4, 3, 2, 1], { size: 6, turn: 'salvo' }),
  customRules([3, 2, 2, 2], { size: 5 }),
  customRules([3, 2, 1, 1, 1], { size: 6, touching: false }),
];

let samples: Sample[] | undefined;

/** The reason for each bad cell that could have led a move, all through some small games. */
export const sampleReasons = (): Sample[] =>
  (samples ??= SAMPLED_RULES.flatMap((rules) =>
    (['cadet', 'lieutenant'] as const)
      .flatMap((level, seed) => explainedHunt(rules, asShooter(level), seed, oddsOf))
      .filter(({ cell, move }) => cell === move[0])
      .flatMap(({ known, move: [, ...rest] }) => {
        const odds = oddsOf(rules, known);
        return openCells(rules, known).flatMap((cell) => {
          const move = [cell, ...rest];
          const { reason } = judge(rules, known, move, cell, odds);
          return reason && !rest.includes(cell) ? [{ rules, known, move, reason }] : [];
        });
      }),
  ));
