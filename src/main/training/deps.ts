import type { Remote } from 'comlink';
import type { Review } from '../../contract/review';
import type { TrainingProgress } from '../../contract/training';
import { judgeAttack } from '../../core/coach/reasons/judge-attack';
import type { Result } from '../../core/result';
import { generateAttackDrill, mistakenAttackDrill } from '../../core/training/attack-drill';
import { generateDrill } from '../../core/training/generate';
import { huntEach } from '../../core/training/hiding';
import { mistakeDrill } from '../../core/training/mistakes';
import type { Stores } from '../store/stores';

/** What training needs from the rest of the app. */
export interface TrainingDeps {
  readonly stores: Stores;
  readonly work: <T>(task: (worker: Remote<DrillWork>) => Promise<T>) => Promise<T>;
  readonly review: (id: string, signal: AbortSignal) => Promise<Result<Review>>;
  readonly now: () => number;
  readonly newSeed: () => number;
  readonly onProgress: (progress: TrainingProgress) => void;
  readonly onHunted: (share: number) => void;
  /** For a failure that no request is waiting to hear of. */
  readonly onError: (error: unknown) => void;
}

/** The functions that calculate odds, and so run off the main thread. */
export const drillWork = {
  generateDrill,
  generateAttackDrill,
  huntEach,
  judgeAttack,
  mistakeDrill,
  mistakenAttackDrill,
};
export type DrillWork = typeof drillWork;
