import { randomInt, randomUUID } from 'node:crypto';
import type { Request } from '../preload/contract';
import { startGame, type Setup } from './engine/game';
import type { Layout } from './engine/placement';
import { ok, type Result } from './engine/result';
import type { Rules } from './engine/rules';
import { COMPUTER, PLAYER, type Side } from './engine/sides';
import type { HideRequest } from './opponents/worker';
import type { GameStore } from './store/games';
import { NO_LESSONS, type Lessons } from './store/lessons';
import type { Settings } from './store/settings';

export interface LauncherParts {
  readonly games: GameStore;
  readonly settings: () => Settings;
  readonly recall: (rules: Rules, since: number) => Lessons;
  readonly hide: (request: HideRequest) => Promise<Result<Layout>>;
  readonly now: () => number;
}

const newSeed = (): number => randomInt(2 ** 32);

function firstSide(first: Request<'startGame'>['first']): Side {
  const theirs = first === 'toss' ? randomInt(2) === 1 : first === 'computer';
  return theirs ? COMPUTER : PLAYER;
}

/** Sets games up and stores them. Each method gives the new game's id. */
export class Launcher {
  constructor(private readonly parts: LauncherParts) {}

  async start({ rules, level, first, layout }: Request<'startGame'>): Promise<Result<string>> {
    const { playerName, learning, forgottenAt } = this.parts.settings();
    const learns = learning && level === 'admiral';
    const { habits, hunts } = learns ? this.parts.recall(rules, forgottenAt) : NO_LESSONS;
    const hidden = await this.parts.hide({ level, rules, hunts, seed: newSeed() });
    if (!hidden.ok) return hidden;
    return this.#store({
      rules,
      players: [
        { kind: 'human', name: playerName },
        { kind: 'computer', level },
      ],
      first: firstSide(first),
      layouts: [layout, hidden.value],
      habits,
    });
  }

  #store(terms: Omit<Setup, 'id' | 'seed'>): Result<string> {
    const setup = { id: randomUUID(), seed: newSeed(), ...terms };
    const game = startGame(setup);
    if (!game.ok) return game;
    this.parts.games.create(setup, this.parts.now());
    return ok(setup.id);
  }
}
