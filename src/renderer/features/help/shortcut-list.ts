import {
  acceleratorOf,
  KEY_COMMANDS,
  MENU_COMMANDS,
  type Command,
  type Place,
} from '../../../contract/commands';
import { say, type Label } from '../../../locales/say';

interface Shortcut {
  readonly keys: readonly string[];
  readonly action: string;
}

const KEY_NAMES: Partial<Record<string, Label>> = {
  ' ': 'key.space',
  Enter: 'key.enter',
  Escape: 'key.escape',
  Home: 'key.home',
  End: 'key.end',
  Shift: 'key.shift',
};
const KEY_SYMBOLS: Partial<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→' };

function keyName(key: string, isMac: boolean): string {
  if (key === 'CmdOrCtrl') return say(isMac ? 'key.command' : 'key.control');
  const label = KEY_NAMES[key];
  return label ? say(label) : (KEY_SYMBOLS[key] ?? key.toUpperCase());
}

/** The plain keys that apply in a place, and then the native menu's accelerators. */
export function shortcutsIn(place: Place, isMac: boolean): Shortcut[] {
  const name = (key: string): string => keyName(key, isMac);
  const plain = Object.values(KEY_COMMANDS)
    .filter(({ where }) => where === place)
    .map((command) => ({
      keys: 'keys' in command ? command.keys.map(name) : command.shownAs.map((label) => say(label)),
      action: say(command.label),
    }));
  const accelerated = Object.entries(MENU_COMMANDS).flatMap(([id, { where, label }]) => {
    const chord = acceleratorOf(id as Command, isMac)
      ?.split('+')
      .map(name)
      .join('+');
    return chord && where === place ? { keys: [chord], action: say(label) } : [];
  });
  return [...plain, ...accelerated];
}
