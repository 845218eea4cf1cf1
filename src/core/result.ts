import type { Refusals } from './refusals';

/** An expected failure, as a code and its values. The catalogue has a sentence for each. */
export type Refusal = {
  [Code in keyof Refusals]: {
    readonly ok: false;
    readonly code: Code;
    readonly values: Refusals[Code];
  };
}[keyof Refusals];

export type Result<T> = { readonly ok: true; readonly value: T } | Refusal;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const refuse = <Code extends keyof Refusals>(
  code: Code,
  ...[values]: Refusals[Code] extends undefined ? [] : [Refusals[Code]]
): Refusal => ({ ok: false, code, values }) as Refusal;

/** Null for a refusal, where its reason does not matter. */
export const valueOf = <T>(result: Result<T>): T | null => (result.ok ? result.value : null);

/** For results that can only fail through a bug. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(JSON.stringify(result));
  return result.value;
}
