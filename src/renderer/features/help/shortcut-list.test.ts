import { expect, test } from 'vitest';
import { commandFor, KEY_COMMANDS } from '../../../contract/commands';
import { shortcutsIn } from './shortcut-list';

test('the list names plain keys and accelerators as the keyboard does', () => {
  expect(shortcutsIn('battle', false)).toEqual(
    expect.arrayContaining([
      { keys: ['P'], action: 'Pencil a private mark on an enemy cell' },
      { keys: ['Any key'], action: 'Skip the animation' },
      { keys: ['Ctrl+Shift+C'], action: 'Copy boards as text' },
    ]),
  );
  const onMac = shortcutsIn('anywhere', true).flatMap(({ keys }) => keys);
  expect(onMac).toEqual(['Esc', '?', 'Cmd+N', 'Cmd+O', 'Cmd+T', 'Cmd+,', 'Cmd+/']);
});

test('each key gives its own command, and only where that applies', () => {
  for (const [id, command] of Object.entries(KEY_COMMANDS))
    for (const key of 'keys' in command ? command.keys : [])
      expect(commandFor(command.where, key)).toBe(id);
  expect(commandFor('review', 'r')).toBeUndefined();
});
