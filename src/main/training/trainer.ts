import { localDate } from '../../contract/local-date';
import type { AnsweredAttack, AnsweredDrill, TopicChoice, Question } from '../../contract/training';
import { isBad } from '../../core/analysis/grading';
import { checkAttack } from '../../core/game/armoury';
import { ok, refuse, type Result } from '../../core/result';
import type { Cell, Placement } from '../../core/rules/grid';
import { place } from '../../core/rules/placement';
import { checkTarget } from '../../core/rules/shots';
import type { Attack } from '../../core/rules/weapons';
import type { AttackDrill } from '../../core/training/attack-drill';
import { assessAnswer, type Drill } from '../../core/training/drill';
import { generateHidingDrill, isWellHidden, type HidingReport } from '../../core/training/hiding';
import { MADE_TOPICS, TOPICS, type Theme, type Topic } from '../../core/training/themes';
import type { Attempt, DrillAnswer, Mistake } from '../store/drill-answers';
import { HidingJudge } from './hiding-judge';
import { MistakeDeck } from './mistake-deck';
import type { TrainingDeps } from './deps';
import { daysUntil } from './due';
import { dueAfter } from './schedule';

type ShotSource =
  { readonly topic: Theme | 'weapons' } | (Mistake & { readonly topic: 'mistakes' });

/** Where one drill comes from. */
type DrillSource = ShotSource | { readonly topic: 'hiding' };

type Asked = { readonly number: number; readonly source: DrillSource } & (
  { readonly drill: Drill | AttackDrill } | { readonly judge: HidingJudge }
);

const keyOf = (source: DrillSource): string =>
  source.topic === 'mistakes' ? `${source.gameId} ${source.shot}` : source.topic;

function questionOf(number: number, { topic }: ShotSource, drill: Drill | AttackDrill): Question {
  return 'known' in drill
    ? { number, topic, rules: drill.known.rules, known: drill.known }
    : { number, topic, rules: drill.rules, shots: drill.shots };
}

const returnsInDays = (answer: DrillAnswer): number | null =>
  'dueAt' in answer ? daysUntil(answer.dueAt, answer.answeredAt) : null;

/** How often to see what has fallen due, as it does at midnight. */
const DUE_CHECK_MS = 15_000;

/**
 * One training session. It keeps each drill's odds until the shot, and has the next drill ready.
 */
export class Trainer {
  readonly #deck: MistakeDeck;
  readonly #session = new AbortController();
  readonly #prepared = new Map<string, Promise<Drill | AttackDrill | undefined>>();
  readonly #dueCheck = setInterval(() => this.#checkDue(), DUE_CHECK_MS).unref();
  #today: string;
  #scanned: Promise<void> | undefined;
  #asked: Asked | undefined;
  #previous: DrillSource | undefined;
  #choice: TopicChoice = 'mix';
  #requests = 0;

  constructor(private readonly deps: TrainingDeps) {
    this.#deck = new MistakeDeck(deps);
    this.#today = localDate(deps.now());
  }

  /** A drill that is left unanswered counts for nothing. Of two requests, only the later is met. */
  async next(choice: TopicChoice): Promise<Result<Question | null>> {
    const number = this.#withdraw();
    this.#choice = choice;
    await (this.#scanned ??= this.#deck.scan(this.#session.signal, () => this.#onFound()));
    while (number === this.#requests) {
      // The mistake last answered can be due again, and alone, if Training was left open overnight.
      const source = this.#choose(choice, this.#previous) ?? this.#choose(choice, undefined);
      if (source?.topic === 'hiding') return ok(this.#askHiding(number));
      const drill = source && (await this.#take(source));
      if (number !== this.#requests || (source && !drill)) continue;
      this.#emitProgress();
      if (!source || !drill) return ok(null);
      this.#ask({ number, source, drill });
      return ok(questionOf(number, source, drill));
    }
    return refuse('stale-request');
  }

  /** The answer is stored before the odds are given. If it cannot be, the drill stays open. */
  async answer(number: number, cell: Cell): Promise<Result<AnsweredDrill>> {
    const asked = this.#asked;
    if (asked?.number !== number || !('drill' in asked) || 'known' in asked.drill)
      return refuse('stale-request');
    const { drill } = asked;
    const target = checkTarget(drill.rules, drill.shots, cell);
    if (!target.ok) return target;

    const stored = await this.#store(asked, !isBad(assessAnswer(drill, cell)));
    return stored.ok ? ok({ drill, returnsInDays: returnsInDays(stored.value) }) : stored;
  }

  async answerAttack(number: number, attack: Attack): Promise<Result<AnsweredAttack>> {
    const asked = this.#asked;
    if (asked?.number !== number || !('drill' in asked) || !('known' in asked.drill))
      return refuse('stale-request');
    const { drill } = asked;
    const checked = checkAttack(drill.known, attack);
    if (!checked.ok) return checked;

    const judgement = await this.deps.work((it) => it.judgeAttack(drill.known, drill.odds, attack));
    if (this.#asked !== asked) return refuse('stale-request');
    const solved = !isBad(judgement);
    const stored = await this.#store(asked, solved);
    if (!stored.ok) return stored;
    return ok({ ...drill, judgement, solved, returnsInDays: returnsInDays(stored.value) });
  }

  async answerHiding(number: number, placement: Placement): Promise<Result<HidingReport>> {
    const asked = this.#asked;
    if (asked?.number !== number || !('judge' in asked)) return refuse('stale-request');
    const { rules, given } = asked.judge.drill;
    const placed = place(rules, given, given.indexOf(null), placement);
    if (!placed.ok) return placed;

    const report = await asked.judge.judge(placement);
    if (!report || this.#asked !== asked) return refuse('stale-request');
    const stored = await this.#store(asked, isWellHidden(report));
    return stored.ok ? ok(report) : stored;
  }

  /** After this, the session no longer uses the database. */
  close(): void {
    this.#session.abort();
    clearInterval(this.#dueCheck);
    this.#withdraw();
  }

  /** Drops the drill that is open or on its way, and returns the number of the next. */
  #withdraw(): number {
    if (this.#asked && 'judge' in this.#asked) this.#asked.judge.stop();
    this.#asked = undefined;
    return ++this.#requests;
  }

  #ask(asked: Asked): void {
    this.#asked = asked;
    this.#prepareAfter(this.#choice, asked.source);
  }

  #askHiding(number: number): Question {
    const drill = generateHidingDrill(this.deps.newSeed());
    this.#emitProgress();
    this.#ask({ number, source: { topic: 'hiding' }, judge: new HidingJudge(drill, this.deps) });
    return { number, topic: 'hiding', rules: drill.rules, given: drill.given };
  }

  async #store(asked: Asked, solved: boolean): Promise<Result<DrillAnswer>> {
    const { stores, now } = this.deps;
    const answer = this.#recordOf(asked.source, { answeredAt: now(), solved });
    return stores.guard.write(() => {
      if (this.#asked !== asked) return refuse('stale-request');
      stores.drillAnswers.add(answer);
      this.#asked = undefined;
      this.#previous = asked.source;
      this.#emitProgress();
      return ok(answer);
    });
  }

  /**
   * The mix takes a mistake at every other drill, and between them the topic longest left alone.
   * Weapons are new to a player of Classic, so they join it only once they have been tried.
   */
  #choose(choice: TopicChoice, previous: DrillSource | undefined): DrillSource | undefined {
    if (choice !== 'mix' && choice !== 'mistakes') return { topic: choice };
    const isFresh = (source: DrillSource): boolean =>
      !previous || keyOf(source) !== keyOf(previous);
    const due = this.#deck.schedule().due.map((each) => ({ ...each, topic: 'mistakes' as const }));
    const mistake = due.find(isFresh);
    if (choice === 'mistakes') return mistake;
    if (mistake && previous?.topic !== 'mistakes') return mistake;
    const { stores, now } = this.deps;
    return MADE_TOPICS.map((topic) => ({
      topic,
      at: stores.drillAnswers.lastAnsweredAt(topic, now()),
    }))
      .filter(({ topic, at }) => topic !== 'weapons' || at > 0)
      .sort((a, b) => a.at - b.at)
      .map(({ topic }) => ({ topic }))
      .find(isFresh);
  }

  #make(source: ShotSource): Promise<Drill | AttackDrill | undefined> {
    if (source.topic === 'mistakes') return this.#deck.drillOf(source);
    const { topic } = source;
    const seed = this.deps.newSeed();
    if (topic === 'weapons') return this.deps.work((worker) => worker.generateAttackDrill(seed));
    return this.deps.work((worker) => worker.generateDrill(topic, seed));
  }

  #take(source: ShotSource): Promise<Drill | AttackDrill | undefined> {
    const prepared = this.#prepared.get(keyOf(source));
    this.#prepared.delete(keyOf(source));
    return prepared ?? this.#make(source);
  }

  /** A mistake that has just been found may now be the next drill. */
  #onFound(): void {
    this.#emitProgress();
    const present = this.#asked?.source ?? this.#previous;
    if (present) this.#prepareAfter(this.#choice, present);
  }

  #checkDue(): void {
    const today = localDate(this.deps.now());
    if (today === this.#today) return;
    this.#today = today;
    try {
      this.#onFound();
    } catch (error) {
      this.deps.onError(error);
    }
  }

  #prepareAfter(choice: TopicChoice, present: DrillSource): void {
    const source = this.#choose(choice, present);
    if (!source || source.topic === 'hiding' || this.#prepared.has(keyOf(source))) return;
    // One that fails is made again when it is wanted, and any failure is reported then.
    const drill = this.#make(source).catch(() => undefined);
    this.#prepared.set(keyOf(source), drill);
  }

  #recordOf(source: DrillSource, attempt: Attempt): DrillAnswer {
    if (source.topic !== 'mistakes') return { ...source, ...attempt };
    const earlier = this.deps.stores.drillAnswers.attemptsAt(source, attempt.answeredAt);
    return { ...source, ...attempt, dueAt: dueAfter([...earlier, attempt]) };
  }

  #emitProgress(): void {
    const { stores, now, onProgress } = this.deps;
    const { due, nextInDays } = this.#deck.schedule();
    const recent = Object.fromEntries(
      TOPICS.map((topic) => [topic, stores.drillAnswers.recentOn(topic, now())]),
    ) as Record<Topic, boolean[]>;
    onProgress({ recent, due: due.length, nextInDays, looking: this.#deck.looking });
  }
}
