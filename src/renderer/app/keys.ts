import { latinKey } from '../ui/latin-keys';

/** A refused coordinate stays selected in its box. That does not count as typing in progress. */
function isTyping({ target, key }: KeyboardEvent): boolean {
  if (target instanceof HTMLTextAreaElement) return true;
  if (!(target instanceof HTMLInputElement) || target.type !== 'text') return false;
  const selected = target.selectionStart === 0 && target.selectionEnd === target.value.length;
  const refused = selected && 'coordinates' in target.dataset && /^(Arrow.+|.)$/u.test(key);
  return target.value !== '' && !refused;
}

/**
 * The key of a press that a screen may act on: not a shortcut, not meant for an open dialog, and
 * not in the middle of typing. Letters come in lower case, and those of another alphabet as the
 * Latin letter on the same key.
 */
export function screenKey(event: KeyboardEvent): string | undefined {
  const { key } = event;
  if (event.defaultPrevented || event.isComposing || document.querySelector('dialog[open]'))
    return undefined;
  // Some layouts type "?" with AltGr, which Windows reports as Ctrl and Alt.
  if ((event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph'))
    return undefined;
  if (['Escape', 'ArrowUp', 'ArrowDown'].includes(key)) return key;
  if (isTyping(event)) return undefined;
  const latin = latinKey(event);
  return latin.length === 1 ? latin.toLowerCase() : latin;
}

/** Whether a key scrolls whatever has the focus. */
export const isScrollKey = (key = ''): boolean => /^(Page.+|Arrow(Up|Down)|Home|End)$/.test(key);

/** Whether a key could begin a coordinate. */
export const startsCoordinate = (key: string): boolean => /^[\p{L}\p{Nd}]$/u.test(key);
