import type { Bridge, Reply } from '../../../contract/operations';
import type { TopicChoice, Question, TrainingProgress } from '../../../contract/training';
import { checkAttack, stockIn } from '../../../core/game/armoury';
import type { Stock } from '../../../core/game/arsenal';
import type { Knowledge } from '../../../core/game/view';
import type { Result } from '../../../core/result';
import type { Cell, Placement } from '../../../core/rules/grid';
import { checkTarget } from '../../../core/rules/shots';
import { usesWeapon, type Attack } from '../../../core/rules/weapons';
import { explain } from '../../../core/training/explain';
import { isWellHidden } from '../../../core/training/hiding';
import { Notice } from '../../ui/notice.svelte';
import { Aiming } from '../battle/aiming.svelte';
import { ratingOf, setSize, type DrillResult } from './drill-set';
import { answerText, questionText, resultText, type Answer } from './drill-text';

interface DrillSessionDeps {
  readonly bridge: Pick<Bridge, 'nextDrill' | 'answerDrill' | 'answerAttack' | 'answerHiding'>;
  readonly announce: (text: string) => void;
  readonly playSound: (sound: 'right' | 'wrong' | 'promotion') => void;
  readonly confirmsShots: () => boolean;
}

/** One set of drills after another. Each drill stays on show, with its answer, until the next has arrived. */
export class DrillSession {
  choice = $state<TopicChoice>('mix');
  /** Undefined until the first arrives, and null when no mistake is due. */
  question = $state.raw<Question | null>();
  /** The one that is to follow, once it has been fetched ahead. */
  upcoming = $state.raw<Question | null>(null);
  /** An answer has been sent, and its verdict is not on show yet. */
  judging = $state(false);
  /** A verdict whose shell or hunt is being animated. Nothing gives it away until `reveal`. */
  playing = $state.raw<Answer | null>(null);
  answer = $state.raw<Answer | null>(null);
  progress = $state.raw<TrainingProgress>();
  /** The answers of this set. */
  results = $state.raw<readonly DrillResult[]>([]);
  /** The set's result is on show. */
  finished = $state(false);
  readonly notice = new Notice();
  readonly aiming: Aiming;
  /** The request under way. */
  #pending: object | undefined;
  #prefetched: Promise<Reply<'nextDrill'>> | undefined;
  #latestProgress: TrainingProgress | undefined;

  constructor(private readonly deps: DrillSessionDeps) {
    this.aiming = new Aiming({
      ...deps,
      notice: this.notice,
      knowledge: () => (this.#isOpen ? this.#knowledge : null),
      fire: ([cell]) =>
        cell !== undefined && (this.stock ? this.#attack({ cells: [cell] }) : this.#fire(cell)),
      weapons: { stock: () => this.stock, fire: (use) => this.#attack(use) },
    });
  }

  /** Null unless the drill has weapons. */
  get stock(): Stock | null {
    return this.question && 'known' in this.question ? stockIn(this.question.known) : null;
  }

  get size(): number {
    const answered = this.results.length;
    return this.finished ? answered : setSize(this.choice, answered, this.progress?.due ?? 0);
  }

  /** Every drill of the set has been answered. */
  get complete(): boolean {
    return this.results.length > 0 && this.results.length >= this.size;
  }

  async next(): Promise<void> {
    if (this.#pending || this.finished) return;
    if (this.complete) this.#finish();
    else await this.#show(this.#prefetched ?? this.#fetch(), this.results);
  }

  /** Starts a new set. */
  async choose(choice: TopicChoice): Promise<void> {
    this.choice = choice;
    this.playing = null;
    await this.#show(this.#fetch(), []);
  }

  /** Fetches the next drill while an answer is being read. After a failure, `next` tries again. */
  async prefetch(): Promise<void> {
    if (!this.answer || this.complete || this.#pending || this.#prefetched) return;
    const ahead = (this.#prefetched = this.#fetch());
    const result = await ahead;
    if (this.#prefetched !== ahead) return;
    if (result.ok && result.value) this.upcoming = result.value;
    else this.#prefetched = undefined;
  }

  async hide(placement: Placement): Promise<void> {
    const { question } = this;
    if (!this.#isOpen || question?.topic !== 'hiding') return;
    const { number, rules } = question;
    await this.#send(this.deps.bridge.answerHiding({ number, placement }), (report) => ({
      ...report,
      rules,
      solved: isWellHidden(report),
    }));
  }

  /** Ends the animation of an answer, and gives its verdict. */
  reveal(): void {
    const { playing, question } = this;
    if (!playing || !question) return;
    this.playing = null;
    this.answer = playing;
    this.results = [...this.results, { topic: question.topic, solved: playing.solved }];
    this.#stopJudging();
    this.deps.playSound(playing.solved ? 'right' : 'wrong');
    this.deps.announce(answerText(playing));
  }

  /** A mistake that is found while the player waits for one is shown at once. */
  setProgress(progress: TrainingProgress): void {
    this.#latestProgress = progress;
    if (!this.judging) this.progress = progress;
    if (this.question === null && progress.due > 0) void this.next();
  }

  get #isOpen(): boolean {
    return !this.answer && !this.judging && !this.#pending;
  }

  get #knowledge(): Knowledge | null {
    const { question } = this;
    if (!question || question.topic === 'hiding') return null;
    if ('known' in question) return question.known;
    return { rules: question.rules, observations: question.shots, due: 1 };
  }

  #stopJudging(): void {
    this.judging = false;
    this.progress = this.#latestProgress;
  }

  #finish(): void {
    this.finished = true;
    if (ratingOf(this.results) === 'perfect') this.deps.playSound('promotion');
    this.deps.announce(resultText(this.results));
  }

  #fetch(): Promise<Reply<'nextDrill'>> {
    return this.deps.bridge.nextDrill({ choice: this.choice });
  }

  async #show(
    request: Promise<Reply<'nextDrill'>>,
    results: readonly DrillResult[],
  ): Promise<void> {
    this.#pending = request;
    this.#prefetched = undefined;
    this.notice.clear();
    const result = await request;
    if (this.#pending !== request) return;
    this.#pending = undefined;
    this.question = this.notice.unwrap(result);
    this.upcoming = this.answer = null;
    this.results = results;
    this.finished = false;
    this.#stopJudging();
    this.aiming.clear();
    if (this.question) this.deps.announce(questionText(this.question, results.length, this.size));
    else if (this.question === null && results.length > 0) this.#finish();
  }

  #fire(cell: Cell): boolean {
    const { question } = this;
    if (!question || !('shots' in question)) return false;
    const target = checkTarget(question.rules, question.shots, cell);
    if (!target.ok) this.notice.unwrap(target);
    else
      void this.#send(this.deps.bridge.answerDrill({ number: question.number, cell }), (it) => ({
        ...it,
        ...explain(it.drill, cell),
      }));
    return target.ok;
  }

  #attack(attack: Attack): boolean {
    const { question } = this;
    if (!question || !('known' in question)) return false;
    if (!this.notice.unwrap(checkAttack(question.known, attack))) return false;
    const request = this.deps.bridge.answerAttack({ number: question.number, attack });
    // Only a plain shot has a shell to wait for.
    void this.#send(request, (it) => it).then(() => usesWeapon(attack) && this.reveal());
    return true;
  }

  async #send<T>(request: Promise<Result<T>>, grade: (reply: T) => Answer): Promise<void> {
    this.#pending = request;
    this.judging = true;
    this.notice.clear();
    const result = await request;
    if (this.#pending !== request) return;
    this.#pending = undefined;
    const reply = this.notice.unwrap(result);
    if (reply) {
      this.aiming.clear();
      this.playing = grade(reply);
    } else this.#stopJudging();
  }
}
