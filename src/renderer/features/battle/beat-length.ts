import type { Beat } from './pacer';

/** From the style tokens, which follow the Speed setting and the system's wish for less motion. */
export function beatLength(beat: Beat): number {
  const token = getComputedStyle(document.documentElement).getPropertyValue(`--beat-${beat}`);
  return CSSNumericValue.parse(token).to('ms').value;
}
