import type { Bridge, Reply } from '../../../contract/operations';
import type { TopicChoice, Question, TrainingProgress } from '../../../contract/training';
import type { Cell } from '../../../core/rules/grid';
import { checkTarget } from '../../../core/rules/shots';
import { explain } from '../../../core/training/explain';
import { Notice } from '../../ui/notice.svelte';
import { Aiming } from '../battle/aiming.svelte';
import { answerText, questionText, type GradedDrill } from './drill-text';

interface DrillSessionDeps {
  readonly bridge: Pick<Bridge, 'nextDrill' | 'answerDrill'>;
  readonly announce: (text: string) => void;
  readonly confirmsShots: () => boolean;
}

/** A run of drills. Each stays on show, with its answer, until the next has arrived. */
export class DrillSession {
  choice = $state<TopicChoice>('mix');
  /** Undefined until the first arrives, and null when no mistake is due. */
  question = $state.raw<Question | null>();
  /** The one that is to follow, once it has been fetched ahead. */
  upcoming = $state.raw<Question | null>(null);
  answer = $state.raw<GradedDrill | null>(null);
  progress = $state.raw<TrainingProgress>();
  /** Whether each answer of this visit was right. */
  results = $state.raw<readonly boolean[]>([]);
  readonly notice = new Notice();
  readonly aiming: Aiming;
  /** The request under way. */
  #pending: object | undefined;
  #prefetched: Promise<Reply<'nextDrill'>> | undefined;

  constructor(private readonly deps: DrillSessionDeps) {
    this.aiming = new Aiming({
      ...deps,
      notice: this.notice,
      knowledge: () =>
        this.question && !this.answer && !this.#pending
          ? { rules: this.question.rules, observations: this.question.shots, due: 1 }
          : null,
      fire: ([cell]) => cell !== undefined && this.#fire(cell),
    });
  }

  async next(): Promise<void> {
    if (!this.#pending) await this.#show(this.#prefetched ?? this.#fetch());
  }

  async choose(choice: TopicChoice): Promise<void> {
    this.choice = choice;
    await this.#show(this.#fetch());
  }

  /** Fetches the next drill while an answer is being read. After a failure, `next` tries again. */
  async prefetch(): Promise<void> {
    if (!this.answer || this.#pending || this.#prefetched) return;
    const ahead = (this.#prefetched = this.#fetch());
    const result = await ahead;
    if (this.#prefetched !== ahead) return;
    if (result.ok && result.value) this.upcoming = result.value;
    else this.#prefetched = undefined;
  }

  /** A mistake that is found while the player waits for one is shown at once. */
  setProgress(progress: TrainingProgress): void {
    this.progress = progress;
    if (this.question === null && progress.due > 0) void this.next();
  }

  #fetch(): Promise<Reply<'nextDrill'>> {
    return this.deps.bridge.nextDrill({ choice: this.choice });
  }

  async #show(request: Promise<Reply<'nextDrill'>>): Promise<void> {
    this.#pending = request;
    this.#prefetched = undefined;
    this.notice.clear();
    const result = await request;
    if (this.#pending !== request) return;
    this.#pending = undefined;
    this.question = this.notice.unwrap(result);
    this.upcoming = this.answer = null;
    this.aiming.clear();
    if (this.question) this.deps.announce(questionText(this.question));
  }

  #fire(cell: Cell): boolean {
    const { question } = this;
    if (!question) return false;
    const target = checkTarget(question.rules, question.shots, cell);
    if (target.ok) void this.#send(question.number, cell);
    else this.notice.unwrap(target);
    return target.ok;
  }

  async #send(number: number, cell: Cell): Promise<void> {
    const request = (this.#pending = {});
    this.notice.clear();
    const result = await this.deps.bridge.answerDrill({ number, cell });
    if (this.#pending !== request) return;
    this.#pending = undefined;
    const answered = this.notice.unwrap(result);
    if (!answered) return;
    this.aiming.clear();
    this.answer = { ...answered, ...explain(answered.drill, cell) };
    this.results = [...this.results, this.answer.solved];
    this.deps.announce(answerText(this.answer));
  }
}
