import { translate, type Label } from '../../locales/translate';

const KEY_NAMES: Partial<Record<string, Label>> = {
  ' ': 'key.space',
  Enter: 'key.enter',
  Escape: 'key.escape',
  Delete: 'key.delete',
  Backspace: 'key.backspace',
  Home: 'key.home',
  End: 'key.end',
  Shift: 'key.shift',
};
const KEY_SYMBOLS: Partial<Record<string, string>> = { ArrowLeft: '←', ArrowRight: '→' };

export function keyName(key: string, isMac = false): string {
  if (key === 'CmdOrCtrl') return translate(isMac ? 'key.command' : 'key.control');
  const label = KEY_NAMES[key];
  return label ? translate(label) : (KEY_SYMBOLS[key] ?? key.toUpperCase());
}
