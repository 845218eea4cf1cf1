/**
 * The key of a press that a screen may act on: not a shortcut, not meant for an open dialog, and
 * not in the middle of typing. Letters come in lower case, and those of another alphabet as the
 * Latin letter on the same key.
 */
export function screenKey(event: KeyboardEvent): string | undefined {
  const { target, key } = event;
  if (event.defaultPrevented || event.isComposing || document.querySelector('dialog[open]'))
    return undefined;
  // Some layouts type "?" with AltGr, which Windows reports as Ctrl and Alt.
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph'))
    return undefined;
  if (['Escape', 'ArrowUp', 'ArrowDown'].includes(key)) return key;
  if (target instanceof HTMLInputElement && target.type === 'text' && target.value !== '')
    return undefined;
  const latin = /^Key([A-Z])$/.exec(event.code)?.[1];
  if (latin && /^[^\p{ASCII}\p{Script=Latin}]+$/u.test(key)) return latin.toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

/** Whether a key scrolls whatever has the focus. */
export const scrolls = (key = ''): boolean => /^(Page.+|Arrow(Up|Down)|Home|End)$/.test(key);

/** Whether a key could begin a coordinate. */
export const startsCoordinate = (key: string): boolean => /^[\p{L}\p{Nd}]$/u.test(key);
