import { randomInt, randomUUID } from 'node:crypto';
import { localDate } from '../../contract/local-date';
import type { Request } from '../../contract/operations';
import type { Settings } from '../../contract/settings';
import { parseCode, type Challenge } from '../../core/challenges/code';
import { dailyChallenge } from '../../core/challenges/daily';
import { startGame, type Setup } from '../../core/game/game';
import { COMPUTER, PLAYER, type Level } from '../../core/game/sides';
import { SEEDS } from '../../core/random';
import { ok, refuse, type Result } from '../../core/result';
import { checkLayout, type Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import type { MissionSetup } from '../../core/voyage/set-up';
import type { ChallengeStore } from '../store/challenges';
import type { GameStore } from '../store/games';
import { isLate } from '../store/lateness';
import { NO_MEMORY, type OpponentMemory } from '../store/history/opponent-memory';
import type { Write } from '../store/write-guard';
import type { HideRequest } from './opponent-worker';

export interface GameStarterDeps {
  readonly games: GameStore;
  readonly challenges: ChallengeStore;
  readonly write: Write;
  readonly settings: () => Settings;
  readonly recall: (rules: Rules, since: number) => OpponentMemory;
  readonly hide: (request: HideRequest) => Promise<Result<Layout>>;
  readonly now: () => number;
}

export const newSeed = (): number => randomInt(SEEDS);

function opening(first: Request<'startGame'>['first']): Pick<Setup, 'first' | 'tossed'> {
  if (first === 'toss') return { first: randomInt(2) === 1 ? COMPUTER : PLAYER, tossed: true };
  return { first: first === 'opponent' ? COMPUTER : PLAYER };
}

/** Sets games up and stores them. Each method gives the new game's id. */
export class GameStarter {
  constructor(private readonly deps: GameStarterDeps) {}

  async start({ rules, level, first, layout }: Request<'startGame'>): Promise<Result<string>> {
    const { learning, forgottenAt } = this.deps.settings();
    const learns = learning && level === 'admiral';
    const { habits, hunts } = learns ? this.deps.recall(rules, forgottenAt) : NO_MEMORY;
    const hidden = await this.deps.hide({ level, rules, hunts, seed: newSeed() });
    if (!hidden.ok) return hidden;
    return this.deps.write(() =>
      this.#store({
        rules,
        players: this.#against(level),
        ...opening(first),
        layouts: [layout, hidden.value],
        habits,
        ...(level === 'admiral' && { expects: 'people' }),
        challenge: null,
      }),
    );
  }

  startTwoPlayer(request: Request<'startTwoPlayer'>): Result<string> {
    const { rules, names, first, layouts, sharedScreen } = request;
    return this.#store({
      rules,
      players: [
        { kind: 'human', name: names[0] },
        { kind: 'human', name: names[1] },
      ],
      ...opening(first),
      ...(sharedScreen && { sharedScreen }),
      layouts,
      habits: [],
      challenge: null,
    });
  }

  /** Both fleets are placed later, each on its own screen. */
  startWithGuest(rules: Rules, name: string): Result<string> {
    return this.#store({
      rules,
      players: [
        { kind: 'human', name: this.deps.settings().playerName },
        { kind: 'guest', name },
      ],
      ...opening('toss'),
      layouts: ['sealed', 'sealed'],
      habits: [],
      challenge: null,
    });
  }

  startMission(level: Level, setup: MissionSetup): Result<string> {
    return this.#store({ ...setup, players: this.#against(level) });
  }

  startCode({ code, layout }: Request<'startCode'>): Result<string> {
    const challenge = parseCode(code);
    return challenge.ok ? this.#startChallenge(challenge.value, layout) : challenge;
  }

  /**
   * A past day's challenge is late. One that was chosen on its day is still in time if midnight
   * passed while the fleet was being placed. If the screen was left open for longer, today's starts
   * instead.
   */
  startDaily({ date, layout, chosenAt }: Request<'startDaily'>): Result<string> {
    const now = this.deps.now();
    const today = localDate(now);
    const start = (day: string, late: boolean): Result<string> =>
      this.#startChallenge(dailyChallenge(day), layout, day, late);
    if (chosenAt !== undefined && localDate(chosenAt) === date)
      return start(date > today || isLate(date, chosenAt, now) ? today : date, false);
    return date > today ? refuse('daily-closed', { date }) : start(date, date < today);
  }

  #startChallenge(
    challenge: Challenge,
    own: Layout,
    daily: string | null = null,
    late = false,
  ): Result<string> {
    const { rules, level, first, layout, sender } = challenge;
    const { challenges } = this.deps;
    const underWay = challenges.unfinishedGame(challenge, daily);
    if (underWay) return ok(underWay);
    const legal = checkLayout(rules, own);
    if (!legal.ok) return legal;
    const known = challenges.isKnown(rules, layout);
    // This game gives the fleet away to any other that is under way against it, on other terms.
    challenges.markSeen(rules, layout);
    const players = this.#against(level);
    return this.#store(
      {
        rules,
        players,
        first,
        layouts: [own, layout],
        habits: [],
        challenge: { daily, known, ...(sender && { sender }) },
      },
      late,
    );
  }

  #against(level: Level): Setup['players'] {
    return [
      { kind: 'human', name: this.deps.settings().playerName },
      { kind: 'computer', level },
    ];
  }

  #store(terms: Omit<Setup, 'id' | 'seed'>, late = false): Result<string> {
    const setup = { id: randomUUID(), seed: newSeed(), ...terms };
    const game = startGame(setup);
    if (!game.ok) return game;
    this.deps.games.create(setup, this.deps.now(), late);
    return ok(setup.id);
  }
}
