import { attacksIn } from '../../src/core/coach/forecast';
import { recordBefore } from '../../src/core/game/arsenal';
import { firedBy, LEVELS } from '../../src/core/game/sides';
import { totalLength, type Rules } from '../../src/core/rules/rules';
import { isHit } from '../../src/core/rules/shots';
import { fittedChances } from './logistic';
import type { ForecastGame } from './rounds';

/** The first side's chance before the scored moves of a round's games, by the forecast and by its two rivals. */
export interface ScoredRound {
  readonly games: number;
  readonly moments: readonly {
    readonly won: number;
    readonly forecast: number;
    readonly hits: number;
    readonly hitsAndLevels: number;
  }[];
}

interface Moment {
  readonly chance: number;
  readonly won: boolean;
  /** What each rival goes on. */
  readonly hits: readonly number[];
  readonly hitsAndLevels: readonly number[];
}

/** Neighbouring moves say much the same. It is odd, so that both sides' are scored. */
const SCORED_EVERY = 5;

function momentsOf(rules: Rules, game: ForecastGame): Moment[] {
  const { levels, winner, moments } = game;
  const cells = totalLength(rules.fleet);
  const skill = LEVELS.map((level) => Number(levels[0] === level) - Number(levels[1] === level));
  return attacksIn(game)
    .map(([move, by], index) => ({ move, by, chance: moments[index]?.chance ?? NaN }))
    .filter((_, index) => index % SCORED_EVERY === 0)
    .map(({ move, by, chance }) => {
      const { shots } = recordBefore(game, move);
      const shareLeft = (side: 0 | 1): number =>
        1 - firedBy(shots, side).filter(isHit).length / cells;
      const [own, other] = [shareLeft(0), shareLeft(1)];
      const [lead, left] = [other - own, other + own];
      const moves = by === 0 ? 1 : -1;
      const hits = [1, lead, lead / left, Math.log(other / own), moves, moves / left];
      const hitsAndLevels = [...hits, ...skill, ...skill.map((gap) => gap * left)];
      return { chance, hits, hitsAndLevels, won: winner === 0 };
    });
}

/** The rivals are fitted to the very games that they are scored on, which favours them. */
export function scoreRounds(
  rules: Rules,
  rounds: readonly (readonly ForecastGame[])[],
): ScoredRound[] {
  const moments = rounds.map((games) => games.flatMap((game) => momentsOf(rules, game)));
  const rival = (name: 'hits' | 'hitsAndLevels'): number[] =>
    fittedChances(moments.flat().map((moment) => ({ inputs: moment[name], won: moment.won })));
  const [hits, hitsAndLevels] = [rival('hits'), rival('hitsAndLevels')];
  let scored = 0;
  return moments.map((ofRound, round) => ({
    games: rounds[round]?.length ?? 0,
    moments: ofRound.map(({ chance, won }) => ({
      won: Number(won),
      forecast: chance,
      hits: hits[scored] ?? NaN,
      hitsAndLevels: hitsAndLevels[scored++] ?? NaN,
    })),
  }));
}
