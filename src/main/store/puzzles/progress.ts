export interface Progress {
  readonly solved: boolean;
  readonly playMs: number;
  readonly playedAt: number;
}

/** Compares two copies of a puzzle. The time played comes before the date, which a wrong clock can put back. */
export const isFurtherOn = (copy: Progress, than: Progress | undefined): boolean =>
  !than ||
  (!than.solved &&
    (copy.solved || (copy.playMs - than.playMs || copy.playedAt - than.playedAt) > 0));

/** SQL for a puzzle with no mark and no hint. */
export const UNTOUCHED = `moves = '' AND hints = 0`;
