import type { Bridge } from '../../../contract/operations';
import type { AssessedShot, RecordedShot, Recording, Review } from '../../../contract/review';
import type { Settings } from '../../../contract/settings';
import { isBad, knownBefore } from '../../../core/analysis/grading';
import type { Forecast, NoForecast } from '../../../core/coach/forecast';
import { judge } from '../../../core/coach/reasons/find-reason';
import {
  lessonOf,
  mistakesByCost,
  type ExplainedAssessment,
  type Lesson,
} from '../../../core/coach/lesson';
import { firedBy, PLAYER, type Side } from '../../../core/game/sides';
import type { LearnedOdds } from '../../../core/learning/learned-odds';
import type { Cell } from '../../../core/rules/grid';
import { checkTarget } from '../../../core/rules/shots';
import { translate } from '../../../locales/translate';
import type { Clock } from '../../app/clock';
import { heatMap, type HeatMap } from '../../board/heat-map';
import { Notice } from '../../ui/notice.svelte';

interface ReplayDeps {
  readonly bridge: Pick<Bridge, 'oddsBefore' | 'forecast' | 'review'>;
  readonly clock: Clock;
  readonly settings: { readonly current: Pick<Settings, 'speed'> };
}

const STEP_MS = { relaxed: 2200, normal: 1200, instant: 500 };

type JudgedChoice = ExplainedAssessment & { readonly cell: Cell };

/** Another try at a shot. It is graded on screen and stored nowhere. */
type Retry = 'choosing' | JudgedChoice;

/** A position in a reviewed game: just before shot number `step`, or at the end. */
export class Replay {
  step = $state(0);
  /** Whether the full analysis is on show, and not the key moments. */
  full = $state(false);
  /** Whose lesson and mistakes are on show. */
  side = $state<Side>(PLAYER);
  retry = $state.raw<Retry | null>(null);
  /** What went wrong at this position. Any step clears it. */
  readonly notice = new Notice();

  /** The analysis, once it is done. Everything else works without it. */
  review = $state.raw<Review>();
  forecast = $state.raw<Forecast | NoForecast>();
  /** Why there will be no analysis. */
  readonly failure = new Notice();

  /** By the number of the move. */
  #odds = $state.raw<Partial<Record<number, LearnedOdds>>>({});
  #fetching: Promise<void> | undefined;
  #cancelNextStep = $state<(() => void) | null>(null);

  constructor(
    readonly recording: Recording,
    private readonly deps: ReplayDeps,
  ) {
    this.step = recording.shots.length;
    void this.#fetchReview();
  }

  get playing(): boolean {
    return this.#cancelNextStep !== null;
  }

  get shot(): RecordedShot | undefined {
    return this.recording.shots[this.step];
  }

  get assessed(): AssessedShot | undefined {
    return this.review?.shots[this.step];
  }

  get lesson(): Lesson<AssessedShot> | undefined {
    const { review, side } = this;
    return review && lessonOf(review.view.rules, firedBy(review.shots, side));
  }

  /** The costliest first. */
  get mistakes(): AssessedShot[] {
    return mistakesByCost(firedBy(this.review?.shots ?? [], this.side));
  }

  get mayRetry(): boolean {
    const { assessed, recording } = this;
    return !!assessed && isBad(assessed) && recording.view.players[assessed.by].kind === 'human';
  }

  /** The choice that the commentary describes: the retry if there is one, or else the shot fired. */
  get judged(): JudgedChoice | undefined {
    return this.retry === 'choosing' ? undefined : (this.retry ?? this.assessed);
  }

  /** The shots whose answers were known here. */
  get answered(): readonly RecordedShot[] {
    return this.recording.shots.filter(({ move }) => move < (this.shot?.move ?? Infinity));
  }

  get odds(): LearnedOdds | undefined {
    return this.shot && this.#odds[this.shot.move];
  }

  get map(): HeatMap | null {
    const { shot, odds, recording } = this;
    if (!shot || !odds) return null;
    return heatMap(recording.view.rules, knownBefore(recording.shots, shot), odds, shot.companions);
  }

  goTo(step: number): void {
    this.pause();
    this.#moveTo(step);
  }

  /** With no shot, the end of the game. */
  goToShot(shot: AssessedShot | undefined): void {
    this.goTo(shot && this.review ? this.review.shots.indexOf(shot) : Infinity);
  }

  /** To the next of `shots`, or the one before, and round again. */
  cycle(shots: readonly AssessedShot[], by: 1 | -1 = 1): void {
    const place = shots.findIndex((shot) => shot === this.assessed);
    this.goToShot(shots.at(place < 0 ? 0 : (place + by) % shots.length));
  }

  chooseSide(side: Side): void {
    this.side = side;
    if (!this.full) this.showMoments();
  }

  showMoments(): void {
    this.full = false;
    this.goToShot(this.mistakes[0]);
  }

  /** It goes on from the moment on show, or else starts at the first shot. */
  showFullAnalysis(): void {
    this.full = true;
    this.goTo(this.shot ? this.step : 0);
    if (!this.forecast) void this.#fetchForecast();
  }

  togglePlaying(): void {
    this.#moveTo(this.shot ? this.step : 0);
    if (this.playing) this.pause();
    else this.#scheduleStep();
  }

  pause(): void {
    this.#cancelNextStep?.();
    this.#cancelNextStep = null;
  }

  tryAgain(): void {
    this.pause();
    this.notice.clear();
    this.retry = 'choosing';
  }

  async choose(cell: Cell): Promise<void> {
    await this.#fetchOdds();
    const { shot, map, recording } = this;
    if (!shot || !map || !this.retry) return;
    const known = knownBefore(recording.shots, shot);
    if (this.notice.unwrap(checkTarget(recording.view.rules, known, cell)) === undefined) return;
    if (shot.companions.includes(cell)) {
      this.notice.show(translate('review.already-in-salvo'));
      return;
    }
    this.notice.clear();
    const move = [...shot.companions, cell];
    this.retry = { cell, ...judge(recording.view.rules, known, move, cell, map) };
  }

  async #fetchReview(): Promise<void> {
    this.review = this.failure.unwrap(
      await this.deps.bridge.review({ id: this.recording.view.id }),
    );
    if (!this.full) this.showMoments();
  }

  async #fetchForecast(): Promise<void> {
    const { id } = this.recording.view;
    this.forecast = this.notice.unwrap(await this.deps.bridge.forecast({ id }));
  }

  #scheduleStep(): void {
    const { clock, settings } = this.deps;
    this.#cancelNextStep = clock.after(STEP_MS[settings.current.speed], () => {
      this.#moveTo(this.step + 1);
      if (this.shot) this.#scheduleStep();
      else this.pause();
    });
  }

  #moveTo(step: number): void {
    this.step = Math.max(0, Math.min(step, this.recording.shots.length));
    this.retry = null;
    this.notice.clear();
    void this.#fetchOdds();
  }

  /** One request at a time, so that scrubbing skips the positions that it passes. */
  #fetchOdds(): Promise<void> {
    return (this.#fetching ??= this.#fetchUntilKnown().finally(() => (this.#fetching = undefined)));
  }

  async #fetchUntilKnown(): Promise<void> {
    while (this.shot && !this.odds) {
      const { move } = this.shot;
      const odds = this.notice.unwrap(
        await this.deps.bridge.oddsBefore({ id: this.recording.view.id, shot: this.step }),
      );
      if (!odds) return;
      this.#odds = { ...this.#odds, [move]: odds };
    }
  }
}
