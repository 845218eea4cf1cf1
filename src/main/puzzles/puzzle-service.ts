import { hash, randomUUID } from 'node:crypto';
import type { Database } from 'better-sqlite3';
import { localDate } from '../../contract/local-date';
import type { Reply, Request } from '../../contract/operations';
import {
  MAX_PUZZLE_MARKS,
  type PuzzleProgress,
  type PuzzleVerdict,
  type SavedPuzzle,
} from '../../contract/puzzles';
import { dailyPuzzleOf, type PuzzleKind } from '../../core/puzzles/daily';
import { givenMarks, replayMoves, type Marking, type Marks } from '../../core/puzzles/marks';
import { isSolved } from '../../core/puzzles/reading';
import { formatPuzzle, readPuzzle } from '../../core/puzzles/text';
import { TUTORIAL_PUZZLE } from '../../core/puzzles/tutorial';
import { ok, refuse, unwrap, type Result } from '../../core/result';
import { isLate } from '../store/lateness';
import { isFull, isOnGrid } from '../store/puzzles/moves';
import { PuzzleRecords } from '../store/puzzles/records';
import { newPuzzle, type StoredPuzzle } from '../store/puzzles/row';
import { PuzzleStore } from '../store/puzzles/store';
import type { Write } from '../store/write-guard';
import { PuzzleClock } from './clock';
import { PuzzleJobs, type PuzzleWorker } from './jobs';

interface PuzzleDeps {
  readonly database: Database;
  readonly write: Write;
  readonly spawn: () => PuzzleWorker;
  readonly newSeed: () => number;
  /** For a failure that no request is waiting to hear of. */
  readonly onError: (error: unknown) => void;
}

const marksOf = ({ puzzle, moves }: StoredPuzzle): Marks => replayMoves(puzzle, moves).marks;

const digestOf = (marks: Marks): string => hash('sha256', marks.join()).slice(0, 12);

/** One move that makes all the marks. */
function condensed(stored: StoredPuzzle): Marking {
  const marks = marksOf(stored);
  const cells = (mark: Marks[number]): number[] =>
    marks.flatMap((each, cell) => (each === mark ? [cell] : []));
  return { kind: 'mark', ship: cells('ship'), water: cells('water'), blank: [], joins: false };
}

/** Starts, marks and times puzzles. Each request reads the stored one, and is saved before it is answered. */
export class PuzzleService {
  readonly #store: PuzzleStore;
  readonly #records: PuzzleRecords;
  readonly #jobs: PuzzleJobs;
  readonly #clock: PuzzleClock;

  constructor(private readonly deps: PuzzleDeps) {
    const { database, write, spawn, onError } = deps;
    this.#store = new PuzzleStore(database);
    this.#records = new PuzzleRecords(database);
    this.#jobs = new PuzzleJobs(spawn, write);
    this.#clock = new PuzzleClock(
      (id, playedMs) => void write(() => this.#store.addTime(id, playedMs)).catch(onError),
    );
  }

  start({ size, grade }: PuzzleKind): Promise<Result<SavedPuzzle>> {
    return this.#jobs.run(
      `make ${size} ${grade}`,
      (worker) => worker.make(size, grade, this.deps.newSeed()),
      (puzzle) => ok(this.#begin({ puzzle, origin: 'made', grade })),
    );
  }

  startDaily(): Promise<Result<SavedPuzzle>> {
    const date = localDate(Date.now());
    const attempt = this.#store.attemptOn(date);
    if (attempt) return this.open(attempt.id);
    const { size, grade, seed } = dailyPuzzleOf(date);
    return this.#jobs.run(
      `daily ${date}`,
      (worker) => worker.make(size, grade, seed),
      (puzzle) => {
        const known = this.#store.isKnown(puzzle);
        return ok(this.#begin({ puzzle, origin: 'daily', grade, date, known }));
      },
    );
  }

  startTutorial(): Promise<Result<SavedPuzzle>> {
    void this.cancel();
    const puzzle = unwrap(readPuzzle(TUTORIAL_PUZZLE));
    return this.deps.write(() => {
      const begun = this.#store.underWay(puzzle, true);
      return ok(
        begun ? this.#resume(begun) : this.#begin({ puzzle, origin: 'tutorial', grade: 'easy' }),
      );
    });
  }

  /** A copy of a puzzle under way opens that puzzle, so that a hint for one is a hint for the other. */
  async enter(text: string): Promise<Result<PuzzleVerdict>> {
    const read = readPuzzle(text);
    if (!read.ok) return read;
    const puzzle = read.value;
    const begun = this.#store.underWay(puzzle, false);
    if (begun) {
      const saved = await this.open(begun.id);
      return saved.ok ? ok({ solutions: 1, saved: saved.value }) : saved;
    }
    return this.#jobs.run(
      `enter ${formatPuzzle(puzzle)}`,
      async (worker) => await worker.judge(puzzle),
      (verdict): Result<PuzzleVerdict> => {
        if (verdict.solutions !== 1) return ok(verdict);
        const { grade, solution } = verdict;
        const solved = isSolved(puzzle, givenMarks(puzzle));
        const saved = this.#begin({ puzzle, origin: 'entered', grade, solution, solved });
        return ok({ solutions: 1, saved });
      },
    );
  }

  open(id: string): Promise<Result<SavedPuzzle>> {
    void this.cancel();
    return this.deps.write(() => {
      const stored = this.#store.load(id);
      return stored.ok ? ok(this.#resume(stored.value)) : stored;
    });
  }

  mark({ id, revision, move }: Request<'markPuzzle'>): Promise<Result<PuzzleProgress>> {
    return this.deps.write(() => {
      const loaded = this.#loadUnsolved(id);
      if (!loaded.ok) return loaded;
      const { puzzle, moves } = loaded.value;
      if (revision !== moves.length) return refuse('stale-request');
      if (!isOnGrid(puzzle, move)) return refuse('bad-request', { detail: 'off the grid' });
      if (isFull(moves)) return refuse('puzzle-full', { most: MAX_PUZZLE_MARKS });
      const next = { ...loaded.value, moves: [...moves, move] };
      return ok(this.#savePlay({ ...next, solved: isSolved(puzzle, marksOf(next)) }));
    });
  }

  /** It counts only once it is ready, and is refused as stale if the marks have changed by then. */
  async hint(id: string): Promise<Reply<'puzzleHint'>> {
    const asked = this.#loadUnsolved(id);
    if (!asked.ok) return asked;
    const marks = marksOf(asked.value);
    const digest = digestOf(marks);
    return this.#jobs.run(
      `hint ${id} ${digest}`,
      (worker) => worker.hint(asked.value.puzzle, marks, asked.value.solution),
      (found): Reply<'puzzleHint'> => {
        const loaded = this.#loadUnsolved(id);
        if (!loaded.ok) return loaded;
        if (!found) return refuse('unreadable-puzzle');
        if (digestOf(marksOf(loaded.value)) !== digest) return refuse('stale-request');
        const { hints, hinted } = loaded.value;
        const isNew = found.hint !== null && !hinted.includes(digest);
        const counted = isNew ? { hints: hints + 1, hinted: [...hinted, digest] } : {};
        const next = { ...loaded.value, ...counted, solution: found.solution };
        return ok({ ...this.#savePlay(next), hint: found.hint });
      },
    );
  }

  setClock({ id, running }: Request<'setPuzzleClock'>): Promise<Result<PuzzleProgress>> {
    return this.deps.write(() => {
      this.#clock.stop(id);
      const stored = this.#store.load(id);
      if (!stored.ok) return stored;
      if (running && !stored.value.solved) this.#clock.start(id);
      return ok(this.#progressOf(stored.value));
    });
  }

  /** A daily puzzle only leaves Resume, and keeps its marks and its time, so that a date has one attempt. */
  delete(id: string): Promise<Result<null>> {
    return this.deps.write(() => {
      this.#clock.stop(id);
      const stored = this.#store.load(id);
      if (!stored.ok || stored.value.origin !== 'daily') this.#store.delete(id);
      else if (stored.value.solved) return refuse('puzzle-solved');
      else this.#store.save({ ...stored.value, dismissed: true });
      return ok(null);
    });
  }

  cancel(): Promise<void> {
    return this.#jobs.cancel();
  }

  /** The page has gone, so nothing is timed or worked out for it. */
  async leave(): Promise<void> {
    const ended = this.cancel();
    await this.deps.write(() => this.#clock.stop());
    await ended;
  }

  #loadUnsolved(id: string): Result<StoredPuzzle> {
    const stored = this.#store.load(id);
    return stored.ok && stored.value.solved ? refuse('puzzle-solved') : stored;
  }

  #begin(
    terms: Pick<StoredPuzzle, 'puzzle' | 'origin' | 'grade'> & Partial<StoredPuzzle>,
  ): SavedPuzzle {
    const stored = newPuzzle({ ...terms, id: randomUUID(), startedAt: Date.now() });
    this.#store.begin(stored);
    return this.#show(stored);
  }

  /** One that is full goes on from its marks, and gives up only the way back to earlier ones. */
  #resume(stored: StoredPuzzle): SavedPuzzle {
    if (stored.solved) return this.#show(stored);
    const moves = isFull(stored.moves) ? [condensed(stored)] : stored.moves;
    const playMs = stored.playMs + this.#clock.lap(stored.id);
    const next = { ...stored, moves, playMs, dismissed: false };
    if (moves !== stored.moves || playMs > stored.playMs || stored.dismissed)
      this.#store.save(next);
    return this.#show(next);
  }

  #show(stored: StoredPuzzle): SavedPuzzle {
    if (stored.solved) this.#clock.stop();
    else this.#clock.start(stored.id);
    return this.#records.shown(stored);
  }

  #savePlay(stored: StoredPuzzle): PuzzleProgress {
    const { id, date, playedAt } = stored;
    const now = Date.now();
    const late = stored.late || (date !== null && isLate(date, playedAt, now));
    const next = { ...stored, late, playedAt: now, playMs: stored.playMs + this.#clock.lap(id) };
    this.#store.save(next);
    if (next.solved) this.#clock.stop(id);
    return this.#progressOf(next);
  }

  #progressOf(stored: StoredPuzzle): PuzzleProgress {
    const { hints, playMs, result } = this.#records.shown(stored);
    return { hints, playMs, result };
  }
}
