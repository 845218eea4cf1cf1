import type { Result } from '../../core/result';
import { sayRefusal } from '../../locales/say';
import { api } from '../app/api';

/** A message for the player. Each one is a new object, so that a repeat is announced again. */
export class Notice {
  current = $state.raw<{ readonly text: string } | null>(null);

  show(text: string): void {
    this.current = { text };
  }

  clear(): void {
    this.current = null;
  }

  /** Gives a result's value, or shows why there is none. */
  take<T>(result: Result<T>): T | undefined {
    if (result.ok) return result.value;
    // The request came too late to matter, and the screen has already moved on.
    if (result.code !== 'stale-request') this.show(sayRefusal(result));
    return undefined;
  }
}

/** For confirmations, and for failures on screens that have no alert of their own. */
export const toast = new Notice();

const CONFIRMATION_MS = 2500;

export async function copy(text: string, confirmation: string): Promise<boolean> {
  if (toast.take(await api.copyText({ text })) === undefined) return false;
  toast.show(confirmation);
  const shown = toast.current;
  setTimeout(() => toast.current === shown && toast.clear(), CONFIRMATION_MS);
  return true;
}
