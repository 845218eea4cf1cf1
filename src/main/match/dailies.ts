import type { DailyStatus, StreakChange } from '../../contract/challenges';
import { localDate, noonOf, streakOf } from '../../contract/local-date';
import { dailyChallenge } from '../../core/challenges/daily';
import { isAssisted, type Game } from '../../core/game/game';
import { firedBy, PLAYER } from '../../core/game/sides';
import { ok, refuse, type Result } from '../../core/result';
import { decimal } from '../../locales/format';
import { translate } from '../../locales/translate';
import type { DailyStore } from '../store/dailies';
import type { GameStore } from '../store/games';
import type { Challenges } from './challenges';

interface DailiesDeps {
  readonly games: GameStore;
  readonly store: DailyStore;
  readonly challenges: Challenges;
  readonly par: (date: string) => Promise<Result<number>>;
  readonly now: () => number;
}

const SYMBOLS = { miss: '·', hit: 'x', sunk: '#' };
const SYMBOLS_PER_LINE = 20;

/** How the game ended, and the answers in order, but no cell. */
function resultLines(game: Game): string[] {
  const shots = firedBy(game.shots, PLAYER);
  const answers = shots.map(({ answer }) => SYMBOLS[answer]).join('');
  const loss = game.outcome?.resigned ? 'daily-result.resigned' : 'daily-result.lost';
  return [
    translate(game.outcome?.winner === PLAYER ? 'daily-result.won' : loss, {
      shots: shots.length,
      assisted: isAssisted(game),
    }),
    ...(answers.match(new RegExp(`.{1,${SYMBOLS_PER_LINE}}`, 'g')) ?? []),
  ];
}

/** Answers questions about the daily challenges. */
export class Dailies {
  constructor(private readonly deps: DailiesDeps) {}

  /** Today's, unless an earlier date is wanted. */
  status(wanted?: string): DailyStatus {
    const { challenges, store } = this.deps;
    const now = this.deps.now();
    const today = localDate(now);
    const date = wanted !== undefined && wanted < today ? wanted : today;
    return {
      ...challenges.termsOf(dailyChallenge(date), date),
      date,
      today,
      askedAt: now,
      streak: this.#streak(),
      overtime: this.#overtime(),
      days: store.days(),
    };
  }

  async par(date: string): Promise<Result<number>> {
    const open = date <= localDate(this.deps.now());
    return open ? this.deps.par(date) : refuse('daily-closed', { date });
  }

  streakWithout(id: string): StreakChange {
    return { from: this.#streak(), to: this.#streak(id) };
  }

  /** A finished daily in a few lines. The streak is as it stood that day, and a late game has none. */
  async result(id: string): Promise<Result<string>> {
    const stored = this.deps.games.load(id);
    if (!stored.ok) return stored;
    const { game, someoneElses, late } = stored.value;
    if (!game.outcome) return refuse('game-not-over');
    const date = game.setup.challenge?.daily;
    if (!date || someoneElses) return refuse('not-your-daily');
    const days = streakOf(this.deps.store.datesInTime(), noonOf(date));
    const par = await this.deps.par(date);
    if (!par.ok) return par;
    const lines = [
      translate('daily-result.title', { date, late }),
      ...resultLines(game),
      translate('daily-result.par', { par: decimal(par.value) }),
      ...(late ? [] : [translate('daily-result.streak', { days })]),
    ];
    return ok(lines.join('\n'));
  }

  #overtime(): string | null {
    const { store, now } = this.deps;
    const yesterday = localDate(now(), 1);
    const isOpen = store.isStillInTime(yesterday, now()) && !store.datesInTime().has(yesterday);
    return isOpen ? yesterday : null;
  }

  /** The streak is unbroken while yesterday's game can still be finished in time. */
  #streak(without?: string): number {
    const [dates, overtime] = [this.deps.store.datesInTime(without), this.#overtime()];
    return Math.max(
      streakOf(dates, this.deps.now()),
      overtime ? streakOf(dates, noonOf(overtime)) : 0,
    );
  }
}
