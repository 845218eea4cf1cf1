import type { AssessedShot, Review } from '../../../contract/review';
import { assess, knownBefore, type Assessment } from '../../../core/analysis/grading';
import type { LearnedOdds } from '../../../core/opponents/admiral';
import type { Cell } from '../../../core/rules/grid';
import { checkTarget } from '../../../core/rules/shots';
import { api } from '../../app/api';
import { heatMap, type HeatMap } from '../../board/odds/heat';
import { toast } from '../../ui/notice.svelte';

/** A second go at a shot. It is graded on screen and stored nowhere. */
export type Retry = 'choosing' | (Assessment & { readonly cell: Cell });

/** A position in a reviewed game: just before shot number `step`, or at the end. */
export class Replay {
  step = $state(0);
  playing = $state(false);
  retry = $state.raw<Retry | null>(null);

  /** By the number of the move. */
  #odds = $state.raw<Partial<Record<number, LearnedOdds>>>({});
  #fetching: Promise<void> | undefined;

  constructor(readonly review: Review) {
    void this.#fetchOdds();
  }

  get shot(): AssessedShot | undefined {
    return this.review.shots[this.step];
  }

  /** The shots whose answers were known here. */
  get answered(): readonly AssessedShot[] {
    return this.review.shots.filter(({ move }) => move < (this.shot?.move ?? Infinity));
  }

  /** The cells of the move that holds the current shot. */
  get volley(): Cell[] {
    return this.review.shots.filter(({ move }) => move === this.shot?.move).map(({ cell }) => cell);
  }

  get odds(): LearnedOdds | undefined {
    return this.shot && this.#odds[this.shot.move];
  }

  get map(): HeatMap | null {
    const { shot, odds, review } = this;
    return shot && odds ? heatMap(review.view.rules, knownBefore(review.shots, shot), odds) : null;
  }

  goTo(step: number): void {
    this.playing = false;
    this.#moveTo(step);
  }

  togglePlaying(): void {
    this.#moveTo(this.shot ? this.step : 0);
    this.playing = !this.playing;
  }

  advance(): void {
    this.#moveTo(this.step + 1);
    if (!this.shot) this.playing = false;
  }

  tryAgain(): void {
    this.playing = false;
    this.retry = 'choosing';
  }

  async choose(cell: Cell): Promise<void> {
    await this.#fetchOdds();
    const { shot, map, review } = this;
    if (!shot || !map || !this.retry) return;
    const known = knownBefore(review.shots, shot);
    if (toast.take(checkTarget(review.view.rules, known, cell)) === undefined) return;
    const rest = this.volley.filter((other) => other !== shot.cell);
    if (rest.includes(cell)) {
      toast.show('That cell is already in this salvo.');
      return;
    }
    toast.clear();
    this.retry = { cell, ...assess(map.chances, map.open, [...rest, cell], cell) };
  }

  #moveTo(step: number): void {
    this.step = Math.max(0, Math.min(step, this.review.shots.length));
    this.retry = null;
    void this.#fetchOdds();
  }

  /** One request at a time, so that scrubbing skips the positions that it passes. */
  #fetchOdds(): Promise<void> {
    return (this.#fetching ??= this.#fetchUntilKnown().finally(() => (this.#fetching = undefined)));
  }

  async #fetchUntilKnown(): Promise<void> {
    while (this.shot && !this.odds) {
      const { move } = this.shot;
      const odds = toast.take(await api.oddsBefore({ id: this.review.view.id, shot: this.step }));
      if (!odds) return;
      this.#odds = { ...this.#odds, [move]: odds };
    }
  }
}
