/** The player's local date so many days before `time`, as 2026-01-31. */
export function localDate(time: number, daysBefore = 0): string {
  const date = new Date(time);
  const utc = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate() - daysBefore);
  return new Date(utc).toISOString().slice(0, 10);
}

/** A time that falls on a local date, whatever the clocks did that night. */
export const noonOf = (date: string): number => Date.parse(`${date}T12:00`);

/** Days in a row among `played`, up to today. A streak lives until today is over. */
export function streakOf(played: ReadonlySet<string>, now: number): number {
  const grace = played.has(localDate(now)) ? 0 : 1;
  let streak = 0;
  while (played.has(localDate(now, grace + streak))) streak++;
  return streak;
}

/** As `streakOf`, but unbroken while `overtime`, an earlier date, can still be finished in time. */
export const standingStreak = (
  played: ReadonlySet<string>,
  now: number,
  overtime: string | null,
): number => Math.max(streakOf(played, now), overtime ? streakOf(played, noonOf(overtime)) : 0);

export const longestStreakOf = (played: ReadonlySet<string>): number =>
  [...played]
    .filter((date) => !played.has(localDate(noonOf(date), -1)))
    .reduce((longest, last) => Math.max(longest, streakOf(played, noonOf(last))), 0);
