import {
  acceleratorOf,
  KEY_COMMANDS,
  MENU_COMMANDS,
  type Command,
  type Scope,
} from '../../../contract/commands';
import { translate } from '../../../locales/translate';
import { keyName } from '../../ui/key-names';

interface Shortcut {
  readonly keys: readonly string[];
  readonly action: string;
}

/** The plain keys that apply in a scope, and then the native menu's accelerators. */
export function shortcutsIn(scope: Scope, isMac: boolean): Shortcut[] {
  const name = (chord: string): string =>
    chord
      .split('+')
      .map((key) => keyName(key, isMac))
      .join('+');
  const plain = Object.values(KEY_COMMANDS)
    .filter(({ where }) => where === scope)
    .map((command) => ({
      keys:
        'keys' in command
          ? command.keys.map(name)
          : command.shownAs.map((label) => translate(label)),
      action: translate(command.label),
    }));
  const accelerated = Object.entries(MENU_COMMANDS).flatMap(([id, { where, label }]) => {
    const chord = acceleratorOf(id as Command, isMac);
    return chord && where === scope ? { keys: [name(chord)], action: translate(label) } : [];
  });
  return [...plain, ...accelerated];
}
