// What the browser keeps over a reload. The game needs none of it: a new code seats any browser.
import { untrack } from 'svelte';
import { providePreferences, type Preferences } from '../app/preferences';

interface Stored extends Pick<Preferences, 'muted' | 'fleetDrafts'> {
  readonly name: string;
  /** The key that was offered for the seat, and the secret of the link that it came by. */
  readonly seat?: { readonly secret: string; readonly key: string };
}

const ITEM = 'battleship';

/** A browser may refuse its storage. What is stored then lasts as long as the page. */
function tolerantly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

let current = $state.raw<Stored>({
  name: '',
  muted: false,
  fleetDrafts: [],
  ...tolerantly(() => JSON.parse(localStorage.getItem(ITEM) ?? '{}') as Partial<Stored>),
});

/** A browser holds back any sound that comes before the first tap, and would play them all at once. */
let tapped = $state(false);

export const stored = {
  get current(): Stored {
    return current;
  },

  change(changes: Partial<Stored>): void {
    current = { ...untrack(() => current), ...changes };
    tolerantly(() => localStorage.setItem(ITEM, JSON.stringify(untrack(() => current))));
  },

  noteTap(): void {
    tapped = true;
  },
};

providePreferences(() => ({
  volume: 60,
  muted: current.muted || !tapped,
  surf: tapped,
  letterMarks: false,
  boatLetters: true,
  // A thumb slips, so the first tap only aims.
  confirmShots: true,
  fleetDrafts: current.fleetDrafts,
}));
