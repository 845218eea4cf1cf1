import type { Request } from '../../contract/operations';
import type { Settings } from '../../contract/settings';
import { unwrap } from '../../core/result';
import { toast } from '../ui/notice.svelte';
import { api } from './api';
import { providePreferences } from './preferences';

let current = $state.raw<Settings>();

export const settings = {
  get current(): Settings {
    if (!current) throw new Error('Settings were read before they were loaded.');
    return current;
  },

  async load(): Promise<void> {
    current = unwrap(await api.readSettings());
  },

  /** False if the change could not be stored. */
  async change(changes: Request<'changeSettings'>): Promise<boolean> {
    const result = await api.changeSettings(changes);
    // A new object either way, so that a control which is bound to a setting reads it again.
    current = toast.unwrap(result) ?? { ...settings.current };
    return result.ok;
  },
};

providePreferences(() => settings.current);
