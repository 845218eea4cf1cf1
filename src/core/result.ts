export type RefusalCode =
  | 'bad-coordinate'
  | 'bad-direction'
  | 'off-board'
  | 'overlap'
  | 'touching'
  | 'fleet-incomplete'
  | 'too-many-ships'
  | 'fleet-too-tight'
  | 'already-fired'
  | 'known-water'
  | 'wrong-shot-count'
  | 'out-of-turn'
  | 'game-over'
  | 'no-such-game'
  | 'unreadable-game'
  | 'opponent-failed'
  | 'bad-rules'
  | 'bad-code'
  | 'bad-file'
  | 'bad-request'
  | 'failure';

/** An expected failure. The message is written for the player. */
export interface Refusal {
  readonly ok: false;
  readonly code: RefusalCode;
  readonly message: string;
}

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = (code: RefusalCode, message: string): Refusal => ({
  ok: false,
  code,
  message,
});

/** For results that can only fail through a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.message);
  return result.value;
}
