/**
 * Has this thread's dates follow the system's time zone, which V8 otherwise reads only once. A
 * worker thread cannot be made to follow, and must be started again.
 *
 * Chromium tells the page itself. On Linux it does not if this runs in the few milliseconds between
 * the change and its noticing: the page then shows times in the old zone until the next launch.
 */
export function followTimeZone(): void {
  // Node looks the zone up afresh whenever TZ is deleted, set or not. One that is set must stay.
  if (process.env.TZ === undefined) delete process.env.TZ;
}

export const timeZoneName = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;
