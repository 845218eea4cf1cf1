import type { JudgedStep, Recording, Review, ReviewProgress } from '../../contract/review';
import { accuracyOf } from '../../core/analysis/grading';
import type { ExplainedAssessment, ExplainedAttack, Judgement } from '../../core/coach/lesson';
import { judgedSteps, knowledgeBefore, stepsOf, type Step } from '../../core/coach/steps';
import { checkAttack } from '../../core/game/armoury';
import { viewOf, type Game } from '../../core/game/game';
import type { Habits } from '../../core/game/habits';
import { PLAYER, rulesOfShooter } from '../../core/game/sides';
import type { Knowledge } from '../../core/game/view';
import type { LearnedOdds } from '../../core/learning/learned-odds';
import { ok, refuse, type Result } from '../../core/result';
import type { Cell } from '../../core/rules/grid';
import { isArmed } from '../../core/rules/rules';
import { bareAttack, usesWeapon, type Attack } from '../../core/rules/weapons';
import type { pickMistakes } from '../../core/training/mistakes';
import type { oddsKnowing } from '../../core/voyage/habit-odds';
import type { GameStore } from '../store/games';
import type { MistakeStore } from '../store/mistakes';
import type { ReviewStore } from '../store/reviews';
import type { Write } from '../store/write-guard';

/** All that a side's odds follow from. */
export type OddsArgs = Parameters<typeof oddsKnowing>;

export interface ReviewerDeps {
  readonly games: GameStore;
  readonly reviews: ReviewStore;
  readonly mistakes: MistakeStore;
  readonly write: Write;
  readonly odds: (...knowledge: OddsArgs) => Promise<LearnedOdds>;
  /** Assesses each cell of a move, in order. */
  readonly judge: (move: readonly Cell[], ...knowledge: OddsArgs) => Promise<ExplainedAssessment[]>;
  /** Assesses a move under rules with weapons. */
  readonly judgeAttack: (
    attack: Attack,
    knowledge: Knowledge,
    habits: Habits,
  ) => Promise<ExplainedAttack>;
  readonly pick: (...game: Parameters<typeof pickMistakes>) => Promise<number[]>;
  readonly onProgress: (progress: ReviewProgress) => void;
  /** Called as each background review starts, with how many are left. */
  readonly onCatchUp: (left: number) => void;
}

/** Older games are reviewed only when opened, so a large import costs no hours of processor time. */
const CATCH_UP_GAMES = 100;

/** Only the computer knows the player's habits. */
const habitsOf = ({ setup }: Game, { by }: Step): Habits =>
  setup.players[by].kind === 'computer' ? setup.habits : [];

function oddsArgsBefore(game: Game, step: Step): OddsArgs {
  const { rules, observations, enemyHabit } = knowledgeBefore(game, step);
  return [rules, observations, habitsOf(game, step), enemyHabit];
}

/**
 * Analyses finished games a position at a time, so that no other question waits long. It also picks
 * each recent game's mistakes for Training.
 */
export class Reviewer {
  readonly #underWay = new Map<string, Promise<Result<JudgedStep[]>>>();
  /** The reviews that the player has asked for. Background reviews wait for these. */
  readonly #requests = new Set<{ readonly id: string; readonly signal?: AbortSignal }>();
  /** The game being reviewed in the background. Leaving a screen does not stop it. */
  #catchingUpOn: string | undefined;
  #closed = false;
  /** The games that catching up has tried, so that one which cannot be read is passed over. */
  readonly #tried = new Set<string>();

  constructor(private readonly deps: ReviewerDeps) {}

  recording(id: string): Result<Recording> {
    const opened = this.#open(id);
    return opened.ok ? ok(opened.value.recording) : opened;
  }

  /** The work stops at its next position once every request for it has been aborted. */
  async review(id: string, signal?: AbortSignal): Promise<Result<Review>> {
    const opened = this.#open(id);
    if (!opened.ok) return opened;
    const { game, recording } = opened.value;
    const request = { id, ...(signal && { signal }) };
    this.#requests.add(request);
    const assessed = await this.#assessOnce(game).finally(() => this.#requests.delete(request));
    if (!assessed.ok) return assessed;
    return ok({ ...recording, steps: assessed.value });
  }

  /** The odds as the side that made step number `index` could have known them. */
  async oddsBefore(id: string, index: number): Promise<Result<LearnedOdds>> {
    const found = this.#stepOf(id, index);
    return found.ok ? ok(await this.deps.odds(...oddsArgsBefore(...found.value))) : found;
  }

  /** Judges another attack in place of step number `index`, if the rules would have taken it. */
  async retry(id: string, index: number, attack: Attack): Promise<Result<ExplainedAttack>> {
    const found = this.#stepOf(id, index);
    if (!found.ok) return found;
    const [game, step] = found.value;
    const knowledge = knowledgeBefore(game, step);
    if (!isArmed(knowledge.rules)) return refuse('bad-request', { detail: 'no weapons' });
    const checked = checkAttack(knowledge, attack);
    if (!checked.ok) return checked;
    return ok(await this.deps.judgeAttack(attack, knowledge, habitsOf(game, step)));
  }

  /** Reviews the player's latest games, and redoes outdated reviews, for the accuracy in Statistics. */
  async catchUp(): Promise<void> {
    // A game that was tried may since have been mended.
    this.#tried.clear();
    if (this.#catchingUpOn) return;
    try {
      while (!this.#closed) {
        const due = this.deps.reviews.due(CATCH_UP_GAMES).filter((id) => !this.#tried.has(id));
        const [id] = due;
        if (id === undefined) return;
        this.#catchingUpOn = id;
        this.deps.onCatchUp(due.length);
        this.#tried.add(id);
        const game = this.deps.games.loadFinished(id);
        if (game.ok) await this.#assessOnce(game.value);
      }
    } finally {
      if (this.#catchingUpOn) this.deps.onCatchUp(0);
      this.#catchingUpOn = undefined;
    }
  }

  /** Abandons every review, and resolves once none will use the odds or the database again. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.allSettled(this.#underWay.values());
  }

  #open(id: string): Result<{ game: Game; recording: Recording }> {
    const stored = this.deps.games.load(id);
    if (!stored.ok) return stored;
    const { game, someoneElses } = stored.value;
    if (!game.outcome) return refuse('game-not-over');
    const view = viewOf(game, PLAYER);
    const expectedPeople = game.setup.expects === 'people';
    return ok({ game, recording: { view, steps: stepsOf(game), someoneElses, expectedPeople } });
  }

  #stepOf(id: string, index: number): Result<[Game, Step]> {
    const game = this.deps.games.loadToShow(id);
    if (!game.ok) return game;
    const step = stepsOf(game.value)[index];
    return step ? ok([game.value, step]) : refuse('bad-request', { detail: `no step ${index}` });
  }

  async #assessOnce(game: Game): Promise<Result<JudgedStep[]>> {
    const { id } = game.setup;
    const work =
      this.#underWay.get(id) ?? this.#complete(game).finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, work);
    return work;
  }

  /** Makes whichever of the assessments and the picks is not yet stored. */
  async #complete(game: Game): Promise<Result<JudgedStep[]>> {
    const { id, rules } = game.setup;
    const { reviews, mistakes, pick, write } = this.deps;
    const stored = judgedSteps(game, reviews.load(id));
    const assessed = stored ? ok(stored) : await this.#assess(game);
    if (assessed.ok && !this.#closed && mistakes.unpickedGames().includes(id)) {
      const picks = await pick(rules, assessed.value);
      await write(() => mistakes.savePicks(id, picks));
    }
    return assessed;
  }

  async #yieldToRequests(id: string): Promise<void> {
    const wanted = [...this.#requests].map((request) => request.id);
    if (wanted.includes(id)) return;
    await Promise.allSettled(wanted.flatMap((other) => this.#underWay.get(other) ?? []));
  }

  #isAbandoned(id: string): boolean {
    if (id === this.#catchingUpOn) return false;
    const requests = [...this.#requests].filter((request) => request.id === id);
    return requests.length > 0 && requests.every(({ signal }) => signal?.aborted);
  }

  async #assess(game: Game): Promise<Result<JudgedStep[]>> {
    const { id } = game.setup;
    const steps = stepsOf(game);
    const judgements: Judgement[] = [];
    for (const [number, move] of game.moves.entries()) {
      const volley = steps.filter((step) => step.move === number);
      if (move.kind !== 'fire' || !volley[0]) continue;
      await this.#yieldToRequests(id);
      const judged = await this.#judge(game, volley[0], bareAttack(move));
      if (this.#closed || !this.deps.reviews.hasGame(id)) return refuse('no-such-game');
      if (this.#isAbandoned(id)) return refuse('stale-request');
      // A win can leave the last cells of a salvo unfired.
      judgements.push(...judged.slice(0, volley.length));
      this.deps.onProgress({ id, done: judgements.length, total: steps.length });
    }
    const judged = judgedSteps(game, judgements);
    if (!judged) throw new Error('A step of the game was not judged.');
    const accuracy = accuracyOf(judged.filter(({ by }) => by === PLAYER));
    await this.deps.write(() => this.deps.reviews.save(id, judgements, accuracy));
    return ok(judged);
  }

  /** Judges the whole `attack` that begins with `step`. */
  async #judge(game: Game, step: Step, attack: Attack): Promise<Judgement[]> {
    const { judge, judgeAttack } = this.deps;
    return isArmed(rulesOfShooter(game.setup.rules, step.by)) || usesWeapon(attack)
      ? [await judgeAttack(attack, knowledgeBefore(game, step), habitsOf(game, step))]
      : judge(attack.cells, ...oddsArgsBefore(game, step));
  }
}
