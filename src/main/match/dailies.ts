import type { DailyStatus, StreakChange } from '../../contract/challenges';
import { localDate, noonOf, standingStreak, streakOf } from '../../contract/local-date';
import { dailyChallenge } from '../../core/challenges/daily';
import { scoringShots } from '../../core/challenges/score';
import { publicViewOf } from '../../core/game/game';
import { ok, refuse, type Result } from '../../core/result';
import type { DailyStore } from '../store/dailies';
import type { GameStore } from '../store/games';
import type { Challenges } from './challenges';
import { dailyText } from './daily-text';

interface DailiesDeps {
  readonly games: GameStore;
  readonly store: DailyStore;
  readonly challenges: Challenges;
  readonly par: (date: string) => Promise<Result<number>>;
  readonly now: () => number;
}

/** Answers questions about the daily challenges. */
export class Dailies {
  constructor(private readonly deps: DailiesDeps) {}

  /** Today's, unless an earlier date is wanted. */
  status(wanted?: string): DailyStatus {
    const { challenges, games, store } = this.deps;
    const now = this.deps.now();
    const today = localDate(now);
    const date = wanted !== undefined && wanted < today ? wanted : today;
    const days = store.days();
    const day = days.find((each) => each.date === date);
    const stored = day && games.load(day.id);
    const shots = stored?.ok ? scoringShots(publicViewOf(stored.value.game)) : [];
    return {
      ...challenges.termsOf(dailyChallenge(date), date),
      date,
      today,
      askedAt: now,
      par: store.parOf(date),
      answers: shots.map(({ answer }) => answer),
      sunk: shots.flatMap((shot) => (shot.answer === 'sunk' ? [shot.ship] : [])),
      streak: this.#streak(),
      overtime: this.#overtime(),
      days,
    };
  }

  async par(date: string): Promise<Result<number>> {
    const open = date <= localDate(this.deps.now());
    return open ? this.deps.par(date) : refuse('daily-closed', { date });
  }

  streakWithout(id: string): StreakChange {
    return { from: this.#streak(), to: this.#streak(id) };
  }

  /** A finished daily in a few lines. The streak is as it stood that day. It never waits for a par. */
  result(id: string): Result<string> {
    const { games, store } = this.deps;
    const stored = games.load(id);
    if (!stored.ok) return stored;
    const { game, someoneElses, late } = stored.value;
    if (!game.outcome) return refuse('game-not-over');
    const date = game.setup.challenge?.daily;
    if (!date || someoneElses) return refuse('not-your-daily');
    const dates = store.datesInTime();
    const streak = dates.has(date) ? streakOf(dates, noonOf(date)) : 0;
    return ok(dailyText(publicViewOf(game), { date, late, par: store.parOf(date), streak }));
  }

  #overtime(): string | null {
    const { store, now } = this.deps;
    const yesterday = localDate(now(), 1);
    const isOpen = store.isStillInTime(yesterday, now()) && !store.datesInTime().has(yesterday);
    return isOpen ? yesterday : null;
  }

  /** The streak is unbroken while yesterday's game can still be finished in time. */
  #streak(without?: string): number {
    return standingStreak(this.deps.store.datesInTime(without), this.deps.now(), this.#overtime());
  }
}
