import type { Result } from '../../../core/result';
import { toast } from '../../ui/notice.svelte';

let shown: typeof toast.current = null;

/** A toast about the games that Statistics shows, which is withdrawn when they change. */
export const notice = {
  show(text: string): void {
    toast.show(text);
    shown = toast.current;
  },

  unwrap<T>(result: Result<T>): T | undefined {
    const value = toast.unwrap(result);
    if (!result.ok) shown = toast.current;
    return value;
  },

  /** Leaves a message from elsewhere alone. */
  withdraw(): void {
    if (toast.current === shown) toast.clear();
  },
};
