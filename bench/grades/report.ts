import { gradeAttacks, type GradedAttack } from '../../src/core/analysis/grade-attacks';
import { gradeFor, qualityOf, type Grade } from '../../src/core/analysis/grading';
import { preciseOddsOf } from '../../src/core/analysis/precise-odds';
import { attackOf, knowledgeBefore, stepsOf } from '../../src/core/coach/steps';
import type { Game } from '../../src/core/game/game';
import { LEVELS } from '../../src/core/game/sides';
import { runTrial, shotsIn, trialScore } from '../../src/core/opponents/trial';
import { createRandom } from '../../src/core/random';
import { ARSENAL, CLASSIC, type Rules } from '../../src/core/rules/rules';
import { sumOf, totalOf } from '../../src/core/sums';
import { playOut, seededLayout, seededSetup } from '../../src/core/testing';
import { judgeArmedMove, judgeMove } from '../../src/main/review/judge-move';
import { formatMean } from '../means';
import { printHead, printRow } from '../table';

const GRADES: readonly Grade[] = ['best', 'good', 'inaccuracy', 'mistake', 'blunder'];

/** Makes any move of `grade`, at random. If there is none, it takes the next better grade. */
function playAt(grade: Grade, seed: number): { turns: number; loss: number; share: number } {
  const random = createRandom(seed, 1);
  let [loss, onGrade] = [0, 0];
  const moves = runTrial(ARSENAL, seededLayout(ARSENAL, seed), (knowledge) => {
    const options = gradeAttacks(knowledge, preciseOddsOf(ARSENAL, knowledge.observations));
    const gradedAs = (wanted: Grade): GradedAttack[] =>
      options.filter((option) => (gradeFor(qualityOf(option)) ?? 'best') === wanted);
    const allowed = GRADES.slice(0, GRADES.indexOf(grade) + 1);
    const taken = allowed.findLast((each) => gradedAs(each).length > 0) ?? 'best';
    const [option] = random.shuffled(gradedAs(taken));
    if (!option) throw new Error('No move is graded Best.');
    loss += option.loss;
    onGrade += Number(taken === grade);
    return option.attack;
  });
  return { turns: trialScore(ARSENAL, shotsIn(moves)), loss, share: onGrade / moves.length };
}

export function printLadder(seeds: readonly number[]): void {
  console.log(`The same ${seeds.length} fleets for each grade. Means ± standard errors.\n`);
  printHead(
    'Grade',
    'Turns',
    'More than the grade above',
    'Turns lost, by the coach',
    'Moves of that grade (%)',
  );
  let above: number[] | undefined;
  for (const grade of GRADES) {
    const games = seeds.map((seed) => playAt(grade, seed));
    const turns = games.map((game) => game.turns);
    const gaps = above?.map((each, game) => (turns[game] ?? NaN) - each);
    printRow(
      grade,
      formatMean(turns, 1),
      gaps ? formatMean(gaps, 1) : '',
      formatMean(
        games.map(({ loss }) => loss),
        1,
      ),
      Math.round((100 * sumOf(games, ({ share }) => share)) / games.length),
    );
    above = turns;
  }
}

/** The processor time, in milliseconds, to judge both sides' moves as a review does. */
function timeReview(game: Game): number {
  const start = process.cpuUsage();
  for (const step of stepsOf(game)) {
    const known = knowledgeBefore(game, step);
    if (known.arsenal) judgeArmedMove(attackOf(step), known, []);
    else judgeMove([step.cell], known.rules, known.observations, []);
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

export function printTimes(seeds: readonly number[]): void {
  console.log(`Processor time for a whole review, over ${seeds.length} games a level.\n`);
  printHead('Both sides', 'Classic (ms)', 'Arsenal (ms)', 'Ratio');
  for (const level of LEVELS) {
    const timeOf = (rules: Rules, seed: number): number =>
      timeReview(playOut(seededSetup(rules, seed), level));
    const times = seeds.map((seed) => [timeOf(CLASSIC, seed), timeOf(ARSENAL, seed)] as const);
    const [classic, arsenal] = [times.map(([time]) => time), times.map(([, time]) => time)];
    const ratio = totalOf(arsenal) / totalOf(classic);
    printRow(level, formatMean(classic, 0), formatMean(arsenal, 0), ratio.toFixed(2));
  }
}
