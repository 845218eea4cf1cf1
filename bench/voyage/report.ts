import type { Game } from '../../src/core/game/game';
import type { Mission } from '../../src/core/voyage/mission';
import { MISSIONS } from '../../src/core/voyage/missions';
import { starsOf } from '../../src/core/voyage/stars';
import { totalOf } from '../../src/core/sums';
import { deviationOf, formatMean } from '../means';
import { printHead, printRow } from '../table';
import { IDEAS } from './ideas';
import { LEVEL, type StandIn } from './stand-ins';
import { assessmentsOf, drawTry, playTry } from './tries';

export { MISSIONS };

/** Each sea's stand-in, and the least percentage of tries in which it meets the objective. */
const SEAS = {
  1: { standIn: LEVEL.lieutenant, least: 75 },
  2: { standIn: LEVEL.lieutenant, least: 50 },
  3: { standIn: LEVEL.captain, least: 50 },
  4: { standIn: LEVEL.captain, least: 25 },
};

/** From the second sea on, in percent of tries. */
const THREE_STARS = { admiralLeast: 30, lieutenantMost: 5 };
/** An idea must gain this many standard errors. */
const CLEAR_GAIN = 3;

const percent = (happened: boolean): number => (happened ? 100 : 0);
const hasTwoStars = (game: Game): boolean => starsOf(game)[1];
const hasThreeStars = (game: Game): boolean =>
  hasTwoStars(game) && starsOf(game, assessmentsOf(game))[2];

type Column = 'objective' | 'admiral' | 'lieutenant' | 'using' | 'ignoring' | 'gain';

function measureTry(mission: Mission, number: number): Record<Column, number> {
  const idea = IDEAS[mission.id];
  if (!idea) throw new Error(`Add ${mission.id} to bench/voyage/ideas.ts.`);
  const drawn = drawTry(mission, number);
  const games = new Map<StandIn, Game>();
  function gameOf(standIn: StandIn): Game {
    const game = games.get(standIn) ?? playTry(mission, drawn, standIn);
    games.set(standIn, game);
    return game;
  }
  const threeStars = (standIn: StandIn): number =>
    mission.sea > 1 ? percent(hasThreeStars(gameOf(standIn))) : NaN;
  const using = percent(hasTwoStars(gameOf(idea.using)));
  const ignoring = percent(hasTwoStars(gameOf(idea.ignoring)));
  return {
    objective: percent(starsOf(gameOf(SEAS[mission.sea].standIn))[0]),
    admiral: threeStars(idea.expert ?? LEVEL.admiral),
    lieutenant: threeStars(LEVEL.lieutenant),
    using,
    ignoring,
    gain: using - ignoring,
  };
}

/** Prints a mission's row, and says whether it meets every target. */
function printMission(mission: Mission, tries: number, seed: number): boolean {
  const results = Array.from({ length: tries }, (_, index) => measureTry(mission, seed + index));
  const column = (name: Column): number[] => results.map((result) => result[name]);
  const mean = (name: Column): number => totalOf(column(name)) / tries;
  const shown = (name: Column): string =>
    Number.isNaN(mean(name)) ? '' : formatMean(column(name), 1);
  const missed = Object.entries({
    objective: mean('objective') < SEAS[mission.sea].least,
    Admiral: mean('admiral') < THREE_STARS.admiralLeast,
    Lieutenant: mean('lieutenant') > THREE_STARS.lieutenantMost,
    idea: mean('gain') <= (CLEAR_GAIN * deviationOf(column('gain'))) / Math.sqrt(tries),
  }).flatMap(([target, isMissed]) => (isMissed ? [target] : []));
  const idea = IDEAS[mission.id];
  printRow(
    `${MISSIONS.indexOf(mission) + 1} ${mission.id}`,
    shown('objective'),
    shown('admiral') + (idea?.expert ? ' †' : ''),
    shown('lieutenant'),
    idea?.name ?? '',
    shown('using'),
    shown('ignoring'),
    missed.join(', '),
  );
  return missed.length === 0;
}

/** A Markdown table, a row at a time. It is true if every mission meets every target. */
export function printCalibration(
  missions: readonly Mission[],
  tries: number,
  seed: number,
): boolean {
  console.log(
    `Percent of ${tries} tries a stand-in, from seed ${seed}, ± standard errors. † Uses the mission's idea.\n`,
  );
  printHead(
    'Mission',
    'Objective',
    'Three stars: Admiral',
    'Lieutenant',
    'Idea',
    'Two stars with it',
    'Without',
    'Targets missed',
  );
  return missions.map((mission) => printMission(mission, tries, seed)).every(Boolean);
}
