import type { Placement } from '../../core/rules/grid';
import {
  judgeHiding,
  JUDGING_HUNTS,
  SURVEY_HUNTS,
  surveyPlaces,
  type HidingDrill,
  type HidingReport,
  type RunHunts,
  type Survey,
} from '../../core/training/hiding';
import type { TrainingDeps } from './deps';

/**
 * Runs Admiral's hunts for one drill about hiding, and surveys the places while the player thinks.
 * The worker gets one round at a time, so it is free a moment after `stop`.
 */
export class HidingJudge {
  readonly #stopped = new AbortController();
  #survey: Promise<Survey> | undefined;

  constructor(
    readonly drill: HidingDrill,
    private readonly deps: Pick<TrainingDeps, 'work' | 'onHunted'>,
  ) {
    // A survey that fails is made again for the answer, and any failure is reported then.
    this.#survey = surveyPlaces(drill, this.#hunt);
    this.#survey.catch(() => (this.#survey = undefined));
  }

  /** Returns undefined once it has been stopped. */
  async judge(placement: Placement): Promise<HidingReport | undefined> {
    try {
      const survey = await (this.#survey ?? surveyPlaces(this.drill, this.#hunt));
      return await judgeHiding(survey, placement, this.#hunt);
    } catch (error) {
      if (this.#stopped.signal.aborted) return undefined;
      throw error;
    }
  }

  stop(): void {
    this.#stopped.abort();
  }

  readonly #hunt: RunHunts = async (places, round) => {
    this.#stopped.signal.throwIfAborted();
    this.deps.onHunted(round / (SURVEY_HUNTS + JUDGING_HUNTS));
    return this.deps.work((worker) => worker.huntEach(this.drill, places, round));
  };
}
