import type { Phase } from './animation-timer';

/** From the style tokens, which follow the Speed setting and the system's wish for less motion. */
export function phaseDuration(phase: Phase): number {
  const token = getComputedStyle(document.documentElement).getPropertyValue(`--phase-${phase}`);
  return CSSNumericValue.parse(token).to('ms').value;
}
