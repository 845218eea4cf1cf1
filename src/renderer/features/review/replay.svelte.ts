import type { Bridge } from '../../../contract/operations';
import type { JudgedStep, Recording, Review } from '../../../contract/review';
import type { Settings } from '../../../contract/settings';
import { isBad } from '../../../core/analysis/grading';
import type { Forecast, NoForecast } from '../../../core/coach/forecast';
import { judge } from '../../../core/coach/reasons/find-reason';
import {
  lessonOf,
  mistakesByCost,
  type ExplainedAssessment,
  type ExplainedAttack,
  type Lesson,
} from '../../../core/coach/lesson';
import { companionsOf, type Step } from '../../../core/coach/steps';
import { observationsOf, recordBefore } from '../../../core/game/arsenal';
import { firedBy, PLAYER, rulesOfShooter, type Side } from '../../../core/game/sides';
import type { Knowledge } from '../../../core/game/view';
import type { LearnedOdds } from '../../../core/learning/learned-odds';
import type { WeaponOrShot } from '../../../core/rules/aim';
import type { Cell } from '../../../core/rules/grid';
import { isArmed, type Rules } from '../../../core/rules/rules';
import { checkTarget, type Observation } from '../../../core/rules/shots';
import type { Attack } from '../../../core/rules/weapons';
import { translate } from '../../../locales/translate';
import type { Clock } from '../../app/clock';
import { heatMap, type HeatMap } from '../../board/heat-map';
import { Notice } from '../../ui/notice.svelte';
import { WeaponChoice } from '../battle/weapon-choice.svelte';

interface ReplayDeps {
  readonly bridge: Pick<Bridge, 'oddsBefore' | 'judgeAttack' | 'forecast' | 'review'>;
  readonly clock: Clock;
  readonly settings: { readonly current: Pick<Settings, 'speed'> };
}

const STEP_MS = { relaxed: 2200, normal: 1200, instant: 500 };

type JudgedChoice = (ExplainedAssessment & { readonly cell: Cell }) | ExplainedAttack;

/** Another try at a shot. It is graded on screen and stored nowhere. */
type Retry = 'choosing' | JudgedChoice;

/** A position in a reviewed game: just before step number `step`, or at the end. */
export class Replay {
  step = $state(0);
  /** Whether the full analysis is on show, and not the key moments. */
  full = $state(false);
  /** Whose lesson and mistakes are on show. */
  side = $state<Side>(PLAYER);
  retry = $state.raw<Retry | null>(null);
  /** What another try is to be made with. */
  readonly choice = new WeaponChoice();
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
    this.step = recording.steps.length;
    void this.#fetchReview();
  }

  get playing(): boolean {
    return this.#cancelNextStep !== null;
  }

  get played(): Step | undefined {
    return this.recording.steps[this.step];
  }

  /** As they apply to the step on show. */
  get rules(): Rules {
    return rulesOfShooter(this.recording.view.rules, this.played?.by ?? this.side);
  }

  get assessed(): JudgedStep | undefined {
    return this.review?.steps[this.step];
  }

  get lesson(): Lesson<JudgedStep> | undefined {
    const { review, side } = this;
    return review && lessonOf(rulesOfShooter(review.view.rules, side), firedBy(review.steps, side));
  }

  /** The costliest first. */
  get mistakes(): JudgedStep[] {
    return mistakesByCost(firedBy(this.review?.steps ?? [], this.side));
  }

  get mayRetry(): boolean {
    const { assessed, recording } = this;
    return !!assessed && isBad(assessed) && recording.view.players[assessed.by].kind === 'human';
  }

  /** The choice that the commentary describes: the retry if there is one, or else the shot fired. */
  get judged(): JudgedChoice | undefined {
    return this.retry === 'choosing' ? undefined : (this.retry ?? this.assessed);
  }

  /** What `side` had learned of the enemy's board before `step`, which is the one on show unless given. */
  knownTo(side: Side, step = this.played): Observation[] {
    return observationsOf(recordBefore(this.recording.view, step?.move ?? Infinity), side);
  }

  /** Enough of what the shooter knew here to aim a weapon by. */
  get known(): Knowledge {
    const observations = this.knownTo(this.played?.by ?? this.side);
    return { rules: this.rules, observations, due: 1 };
  }

  get odds(): LearnedOdds | undefined {
    return this.played && this.#odds[this.played.move];
  }

  get map(): HeatMap | null {
    const { played, odds, rules } = this;
    if (!played || !odds) return null;
    return heatMap(rules, this.knownTo(played.by), odds, companionsOf(played));
  }

  goTo(step: number): void {
    this.pause();
    this.#moveTo(step);
  }

  /** With no shot, the end of the game. */
  goToShot(shot: JudgedStep | undefined): void {
    this.goTo(shot && this.review ? this.review.steps.indexOf(shot) : Infinity);
  }

  /** To the next of `shots`, or the one before, and round again. */
  cycle(shots: readonly JudgedStep[], by: 1 | -1 = 1): void {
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
    this.goTo(this.played ? this.step : 0);
    if (!this.forecast) void this.#fetchForecast();
  }

  togglePlaying(): void {
    this.#moveTo(this.played ? this.step : 0);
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
    this.choice.pick('shot');
    this.choice.text = '';
  }

  pickWeapon(weapon: WeaponOrShot): void {
    this.notice.clear();
    this.retry = 'choosing';
    this.choice.pick(weapon);
  }

  turnWeapon(): void {
    this.choice.direction = this.choice.direction === 'across' ? 'down' : 'across';
  }

  async tryAttack(attack: Attack): Promise<void> {
    const { step, recording } = this;
    const judged = await this.deps.bridge.judgeAttack({ id: recording.view.id, step, attack });
    if (this.step !== step || !this.retry) return;
    this.notice.clear();
    this.retry = this.notice.unwrap(judged) ?? this.retry;
  }

  async choose(cell: Cell): Promise<void> {
    if (isArmed(this.rules)) return this.tryAttack(this.choice.attackAt(this.known, cell));
    await this.#fetchOdds();
    const { played, map, rules } = this;
    if (!played || !map || !this.retry) return;
    const known = this.knownTo(played.by);
    if (this.notice.unwrap(checkTarget(rules, known, cell)) === undefined) return;
    if (companionsOf(played).includes(cell)) {
      this.notice.show(translate('review.already-in-salvo'));
      return;
    }
    this.notice.clear();
    const move = [...companionsOf(played), cell];
    this.retry = { cell, ...judge(rules, known, move, cell, map) };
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
      if (this.played) this.#scheduleStep();
      else this.pause();
    });
  }

  #moveTo(step: number): void {
    this.step = Math.max(0, Math.min(step, this.recording.steps.length));
    this.retry = null;
    this.notice.clear();
    void this.#fetchOdds();
  }

  /** One request at a time, so that scrubbing skips the positions that it passes. */
  #fetchOdds(): Promise<void> {
    return (this.#fetching ??= this.#fetchUntilKnown().finally(() => (this.#fetching = undefined)));
  }

  async #fetchUntilKnown(): Promise<void> {
    while (this.played && !this.odds) {
      const { move } = this.played;
      const odds = this.notice.unwrap(
        await this.deps.bridge.oddsBefore({ id: this.recording.view.id, step: this.step }),
      );
      if (!odds) return;
      this.#odds = { ...this.#odds, [move]: odds };
    }
  }
}
