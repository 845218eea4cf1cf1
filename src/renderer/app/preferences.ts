// The settings that boards and sounds follow. The window has them from the database, and a phone from its browser.
import type { Settings } from '../../contract/settings';
import type { Rules } from '../../core/rules/rules';

export type Preferences = Pick<
  Settings,
  'volume' | 'muted' | 'surf' | 'letterMarks' | 'boatLetters' | 'confirmShots' | 'fleetDrafts'
>;

let source: (() => Preferences) | undefined;

export function providePreferences(read: () => Preferences): void {
  source = read;
}

export function preferences(): Preferences {
  if (!source) throw new Error('Preferences were read before they were provided.');
  return source();
}

export const showsLetters = ({ notation }: Rules): boolean =>
  notation === 'boats' ? preferences().boatLetters : preferences().letterMarks;
