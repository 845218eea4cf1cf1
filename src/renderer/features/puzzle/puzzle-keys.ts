import { commandFor, type KeyCommandIn } from '../../../contract/commands';
import { screenKey } from '../../app/keys';
import { latinKey } from '../../ui/latin-keys';

export type PuzzleCommand = KeyCommandIn<'puzzle'>;

/** What a press asks of a puzzle, on any keyboard layout. */
export function puzzleCommandOf(event: KeyboardEvent): PuzzleCommand | undefined {
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  if (!isChord || document.querySelector('dialog[open]'))
    return commandFor('puzzle', screenKey(event));
  const key = latinKey(event).toUpperCase();
  return commandFor('puzzle', `CmdOrCtrl+${event.shiftKey ? 'Shift+' : ''}${key}`);
}
