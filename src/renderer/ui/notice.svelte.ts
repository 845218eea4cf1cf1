import type { Result } from '../../core/result';
import { translateRefusal } from '../../locales/translate';

/** A message for the player. Each one is a new object, so that a repeat is announced again. */
export class Notice {
  current = $state.raw<{ readonly text: string; readonly failure: boolean } | null>(null);

  show(text: string): void {
    this.current = { text, failure: false };
  }

  showFailure(text: string): void {
    this.current = { text, failure: true };
  }

  clear(): void {
    this.current = null;
  }

  /** Gives a result's value, or shows why there is none. */
  unwrap<T>(result: Result<T>): T | undefined {
    if (result.ok) return result.value;
    // The request came too late to matter, and the screen has already moved on.
    if (result.code === 'stale-request') return undefined;
    this.current = {
      // It can stay long enough for the language to change.
      get text() {
        return translateRefusal(result);
      },
      failure: true,
    };
    return undefined;
  }
}

/**
 * For confirmations, which go by themselves, and for failures on screens that have no alert of
 * their own, which wait for the player's next action.
 */
export const toast = new Notice();
