import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import { accuracyOf } from '../../../core/analysis/grading';
import { isChecked, type Game } from '../../../core/game/game';
import { idSchema, setupSchema } from '../../../core/game/schemas';
import { PLAYER } from '../../../core/game/sides';
import { ChallengeStore } from '../challenges';
import { GameStore, parseGame, type WholeGame } from '../games';
import { parseNotes } from '../notes';
import { unlessDamaged } from '../readable-rows';
import { ReviewStore } from '../reviews';

/** A row of `games` in any format. Only the set-up and the moves are worth losing a game for. */
const rowSchema = z.object({
  id: idSchema,
  setup: z.string(),
  moves: z.string(),
  finished: z.int().catch(0),
  started_at: z.int().catch(0),
  played_at: z.int().catch(0),
  play_ms: z.int().catch(0),
  pencil: z.string().catch(''),
  play_order: z.int().catch(0),
  someone_elses: z.int().catch(0),
  late: z.literal([0, 1]).transform(Boolean).optional().catch(undefined),
  exchange: z.string().nullable().catch(null),
  unsettled: z.int().catch(0),
});

type Row = z.infer<typeof rowSchema>;

function unlessInvalid<T>(parse: () => T): T | undefined {
  try {
    return parse();
  } catch {
    return undefined;
  }
}

/** Orders two copies of a game without replaying them. The first figure that differs decides. */
type Progress = readonly [moves: number, checked: number, exchange: number];

function progressOf({ finished, moves, setup, exchange }: Row): Progress {
  // Few set-ups are sealed, and the rest are spared the parsing.
  const checked =
    !setup.includes('"sealed"') ||
    unlessInvalid(() => isChecked(setupSchema.parse(JSON.parse(setup))));
  return [finished ? Infinity : moves.length, checked ? 1 : 0, exchange?.length ?? 0];
}

function isFurther(offered: Progress, kept: Progress | undefined): boolean {
  if (!kept) return true;
  const deciding = ([0, 1, 2] as const).find((figure) => offered[figure] !== kept[figure]);
  return deciding !== undefined && offered[deciding] > kept[deciding];
}

function wholeGameOf(row: Row): WholeGame | undefined {
  const game = unlessInvalid(() => parseGame(row));
  if (game?.setup.id !== row.id) return undefined;
  return {
    game,
    startedAt: row.started_at,
    playedAt: row.played_at,
    playMs: row.play_ms,
    order: Math.max(row.play_order, row.played_at),
    someoneElses: row.someone_elses === 1,
    late: row.late,
    exchange: row.exchange,
    unsettled: row.unsettled === 1,
    pencil: unlessInvalid(() => parseNotes(row.pencil)),
  };
}

/** Carries games into a new database, each with all that is derived from it. */
export class Rescue {
  /** How far on the kept copy of each game is. */
  readonly kept = new Map<string, Progress>();
  readonly #games: GameStore;

  constructor(
    private readonly target: Database,
    private readonly sources: readonly Database[],
  ) {
    this.#games = new GameStore(target, () => undefined);
  }

  /** Gives the game's id if it replays, and is further on than any copy already kept. */
  offer(stored: unknown): string | undefined {
    const row = rowSchema.safeParse(stored).data;
    if (!row || !isFurther(progressOf(row), this.kept.get(row.id))) return undefined;
    const whole = wholeGameOf(row);
    if (!whole) return undefined;
    this.#games.put(whole);
    this.kept.set(row.id, progressOf(row));
    new ChallengeStore(this.target).markMet(whole);
    if (whole.game.outcome) this.#carryReview(whole.game);
    return row.id;
  }

  /** A review could be worked out again, but a long history's would take hours. */
  #carryReview({ setup: { id }, shots }: Game): void {
    for (const source of this.sources) {
      const review = unlessDamaged(() => new ReviewStore(source).loadAnyMethod(id));
      if (review?.assessments.length !== shots.length) continue;
      const { assessments, method } = review;
      const own = assessments.filter((_, index) => shots[index]?.by === PLAYER);
      new ReviewStore(this.target).save(id, assessments, accuracyOf(own), method);
      return;
    }
  }
}
