import type { Odds } from './analysis/odds';
import type { Game } from './engine/game';
import { accuracyOf, assess, knownBefore, type Assessment } from './engine/grading';
import type { Habits } from './engine/habits';
import { ok, refuse, type Result } from './engine/result';
import type { Rules } from './engine/rules';
import { openCells, type Shot } from './engine/shots';
import { PLAYER, type FiredShot } from './engine/sides';
import { viewOf, type View } from './engine/view';
import type { GameStore } from './store/games';
import type { ReviewStore } from './store/reviews';

export type AssessedShot = FiredShot & Assessment;

export interface Review {
  readonly view: View;
  readonly shots: readonly AssessedShot[];
}

export type SideOdds = Odds & { readonly learned: boolean };

export interface ReviewProgress {
  readonly id: string;
  readonly done: number;
  readonly total: number;
}

export interface ReviewerParts {
  readonly games: GameStore;
  readonly reviews: ReviewStore;
  readonly odds: (rules: Rules, shots: readonly Shot[], habits: Habits) => Promise<SideOdds>;
  readonly onProgress: (progress: ReviewProgress) => void;
  /** Called as each game is reviewed unasked, with how many are still to do. */
  readonly onCatchUp: (left: number) => void;
}

/** Older games are reviewed only when opened, so a large import costs no hours of processor time. */
const CATCH_UP_GAMES = 100;

/** Analyses finished games a position at a time, so that no other question waits long. */
export class Reviewer {
  readonly #underWay = new Map<string, Promise<Assessment[]>>();
  #catchingUp = false;

  constructor(private readonly parts: ReviewerParts) {}

  async review(id: string): Promise<Result<Review>> {
    const game = this.#finishedGame(id);
    if (!game.ok) return game;
    const assessments = this.parts.reviews.load(id) ?? (await this.#assessOnce(game.value));
    const shots = game.value.shots.flatMap((shot, index) => {
      const assessment = assessments[index];
      return assessment ? [{ ...shot, ...assessment }] : [];
    });
    return ok({ view: viewOf(game.value, PLAYER), shots });
  }

  /** The odds as the side that fired shot number `index` could have known them. */
  async oddsBefore(id: string, index: number): Promise<Result<SideOdds>> {
    const game = this.#finishedGame(id);
    if (!game.ok) return game;
    const shot = game.value.shots[index];
    if (!shot) return refuse('bad-request', 'The game has no such shot.');
    return ok(await this.#oddsFor(game.value, shot));
  }

  /** Reviews the latest games that have no review, which gives Statistics their accuracy. */
  async catchUp(): Promise<void> {
    if (this.#catchingUp) return;
    this.#catchingUp = true;
    const tried = new Set<string>();
    try {
      for (;;) {
        const due = this.parts.reviews.due(CATCH_UP_GAMES).filter((id) => !tried.has(id));
        if (due.length > 0 || tried.size > 0) this.parts.onCatchUp(due.length);
        const [id] = due;
        if (id === undefined) return;
        tried.add(id);
        await this.review(id);
      }
    } finally {
      this.#catchingUp = false;
    }
  }

  #finishedGame(id: string): Result<Game> {
    const stored = this.parts.games.load(id);
    if (!stored.ok) return stored;
    const { game } = stored.value;
    return game.outcome ? ok(game) : refuse('bad-request', 'Only a finished game has a review.');
  }

  #oddsFor({ setup, shots }: Game, shot: FiredShot): Promise<SideOdds> {
    const habits = setup.players[shot.by].kind === 'computer' ? setup.habits : [];
    return this.parts.odds(setup.rules, knownBefore(shots, shot), habits);
  }

  #assessOnce(game: Game): Promise<Assessment[]> {
    const { id } = game.setup;
    const work =
      this.#underWay.get(id) ?? this.#assess(game).finally(() => this.#underWay.delete(id));
    this.#underWay.set(id, work);
    return work;
  }

  async #assess(game: Game): Promise<Assessment[]> {
    const { setup, shots, moves } = game;
    const assessments: Assessment[] = [];
    for (const [number, move] of moves.entries()) {
      const volley = shots.filter((shot) => shot.move === number);
      if (move.kind !== 'fire' || !volley[0]) continue;
      const { chances } = await this.#oddsFor(game, volley[0]);
      const open = openCells(setup.rules, knownBefore(shots, volley[0]));
      assessments.push(...volley.map(({ cell }) => assess(chances, open, move.cells, cell)));
      this.parts.onProgress({ id: setup.id, done: assessments.length, total: shots.length });
    }
    const own = assessments.filter((_, index) => shots[index]?.by === PLAYER);
    this.parts.reviews.save(setup.id, assessments, accuracyOf(own));
    return assessments;
  }
}
