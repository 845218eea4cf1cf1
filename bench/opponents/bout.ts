import { play, startGame, viewOf } from '../../src/core/game/game';
import type { Level, Side } from '../../src/core/game/sides';
import { knowledgeOf } from '../../src/core/game/view';
import { chooseMove } from '../../src/core/opponents/choose';
import { hideFleet } from '../../src/core/opponents/hiding';
import { runTrial, shotsIn, trialScore } from '../../src/core/opponents/trial';
import { createRandom, SEEDS, type Random } from '../../src/core/random';
import { unwrap } from '../../src/core/result';
import type { Rules } from '../../src/core/rules/rules';
import { randomLayout } from '../../src/core/rules/shuffle';

/** One game for `level`: against `rival`, or with none, at a uniform fleet that does not fire back. */
export interface Bout {
  readonly rules: Rules;
  readonly level: Level;
  readonly rival: Level | null;
  readonly seed: number;
  readonly round: number;
}

/** Against a rival, 1 for a win and 0 for a loss; otherwise the shots taken, or with weapons the turns. */
export function playBout({ rules, level, rival, seed, round }: Bout): number {
  const random = createRandom(seed, round);
  if (rival) return winnerOf(rules, [level, rival], round % 2 === 0 ? 0 : 1, random) === 0 ? 1 : 0;
  const layout = unwrap(randomLayout(rules, random));
  const request = { level, seed: random.below(SEEDS), habits: [] };
  const moves = runTrial(rules, layout, (knowledge) => chooseMove({ ...request, knowledge }));
  return trialScore(rules, shotsIn(moves));
}

function winnerOf(
  rules: Rules,
  levels: readonly [Level, Level],
  first: Side,
  random: Random,
): Side {
  const seeds = [random.below(SEEDS), random.below(SEEDS)] as const;
  let game = unwrap(
    startGame({
      id: 'bout',
      rules,
      // The engine always seats a person on side 0, and does not mind who moves for them.
      players: [
        { kind: 'human', name: levels[0] },
        { kind: 'computer', level: levels[1] },
      ],
      first,
      layouts: [
        unwrap(hideFleet(levels[0], rules, [], random)),
        unwrap(hideFleet(levels[1], rules, [], random)),
      ],
      seed: seeds[1],
      habits: [],
      challenge: null,
    }),
  );
  while (!game.outcome) {
    const by = game.turn;
    const knowledge = knowledgeOf(viewOf(game, by));
    const attack = chooseMove({ level: levels[by], seed: seeds[by], knowledge, habits: [] });
    game = unwrap(play(game, { kind: 'fire', by, ...attack }));
  }
  return game.outcome.winner;
}
