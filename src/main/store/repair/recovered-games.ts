import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import { accuracyOf } from '../../../core/analysis/grading';
import { judgedSteps } from '../../../core/coach/steps';
import { isVerificationDone, type Game } from '../../../core/game/game';
import { modeOf } from '../../../core/game/mode';
import { idSchema, setupSchema } from '../../../core/game/schemas';
import { PLAYER } from '../../../core/game/sides';
import { ChallengeStore } from '../challenges';
import { parseGame } from '../games';
import { parseNotes } from '../notes';
import { putGame, type PortableGame } from '../portable-games';
import { parseAssessments, ReviewStore } from '../reviews';
import { GAP, type RepairSource } from './source';
import { REVIEWS } from './trees';

const isJson = (text: string): boolean =>
  unlessInvalid((): unknown => JSON.parse(text)) !== undefined;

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
  exchange: z.string().refine(isJson).nullable().catch(null),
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
type Progress = readonly [moves: number, checked: number, exchange: number, hunt: number];

function progressOf({ finished, moves, setup, exchange }: Row): Progress {
  // Few set-ups are sealed, and the rest are spared the parsing.
  const checked =
    !setup.includes('"sealed"') ||
    unlessInvalid(() => isVerificationDone(setupSchema.parse(JSON.parse(setup))));
  const hunt = moves.includes('"hunt"') ? moves.length : 0;
  return [finished ? Infinity : moves.length, checked ? 1 : 0, exchange?.length ?? 0, hunt];
}

function isFurther(offered: Progress, kept: Progress | undefined): boolean {
  if (!kept) return true;
  const deciding = ([0, 1, 2, 3] as const).find((figure) => offered[figure] !== kept[figure]);
  return deciding !== undefined && offered[deciding] > kept[deciding];
}

function portableGameOf(row: Row): PortableGame | undefined {
  const game = unlessInvalid(() => parseGame(row));
  if (game?.setup.id !== row.id) return undefined;
  // A game with a friend at another computer cannot go on without what the two apps have said.
  const isRemote = modeOf(game.setup) === 'remote';
  if (isRemote && !game.outcome && row.exchange === null) return undefined;
  return {
    game,
    startedAt: row.started_at,
    playedAt: row.played_at,
    playMs: row.play_ms,
    order: Math.max(row.play_order, row.played_at),
    someoneElses: row.someone_elses === 1,
    late: row.late,
    matchLog: row.exchange,
    awaitingAck: row.unsettled === 1 && row.exchange !== null,
    pencil: unlessInvalid(() => parseNotes(row.pencil)),
  };
}

function reviewPlaces(source: RepairSource): Map<unknown, number> {
  const places = new Map<unknown, number>();
  for (const row of source.rows(REVIEWS))
    if (row !== GAP && !places.has(row.values[0])) places.set(row.values[0], row.place);
  return places;
}

/**
 * The games recovered so far. Each is written to the new database with its result and its review.
 */
export class RecoveredGames {
  /** How far on the kept copy of each game is. */
  readonly #kept = new Map<string, Progress>();

  readonly #reviews: ReadonlyMap<RepairSource, ReadonlyMap<unknown, number>>;

  constructor(
    private readonly target: Database,
    sources: readonly RepairSource[],
  ) {
    this.#reviews = new Map(sources.map((source) => [source, reviewPlaces(source)]));
  }

  get count(): number {
    return this.#kept.size;
  }

  has(id: string): boolean {
    return this.#kept.has(id);
  }

  isUnfinished(id: string): boolean {
    return Number.isFinite(this.#kept.get(id)?.[0]);
  }

  /** Keeps the game if it replays, and is further on than any copy already kept. */
  offer(stored: unknown): boolean {
    const row = rowSchema.safeParse(stored).data;
    if (!row || !isFurther(progressOf(row), this.#kept.get(row.id))) return false;
    const whole = portableGameOf(row);
    if (!whole) return false;
    putGame(this.target, whole);
    this.#kept.set(row.id, progressOf(row));
    new ChallengeStore(this.target).markChallengeKnown(whole);
    if (whole.game.outcome) this.#recoverReview(whole.game);
    return true;
  }

  /**
   * A review could be worked out again, but a long history's would take hours. An outdated one is
   * kept too, so that it is still redone.
   */
  #recoverReview(game: Game): void {
    const { id } = game.setup;
    for (const [source, places] of this.#reviews) {
      const place = places.get(id);
      if (place === undefined) continue;
      const [, method, text] = source.valuesAt(REVIEWS, place) ?? [];
      const assessments = parseAssessments(text);
      const steps = judgedSteps(game, assessments);
      if (!assessments || !steps || !Number.isSafeInteger(method)) continue;
      const own = steps.filter(({ by }) => by === PLAYER);
      new ReviewStore(this.target).save(id, assessments, accuracyOf(own), Number(method));
      return;
    }
  }
}
