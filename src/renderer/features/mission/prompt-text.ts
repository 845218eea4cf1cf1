// A prompt for someone who cannot see what it points at.
import { cellName } from '../../../core/rules/coordinates';
import type { Cell } from '../../../core/rules/grid';
import type { Rules } from '../../../core/rules/rules';
import type { Prompt } from '../../../core/voyage/prompts';
import { list, sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';

export function spokenPrompt(rules: Rules, { kind, pointed, shaded }: Prompt): string {
  const names = (cells: readonly Cell[]): string[] => cells.map((cell) => cellName(rules, cell));
  return sentences(
    translate(`prompt.${kind}`),
    pointed.length > 0 &&
      translate('hint.try', { cells: list(names(pointed), { type: 'disjunction' }) }),
    kind === 'no-room' && translate('prompt.no-room-at', { cells: list(names(shaded)) }),
  );
}

export function promptNote({ pointed, shaded }: Prompt, cell: Cell): string | null {
  if (pointed.includes(cell)) return translate('prompt.try-here');
  return shaded.includes(cell) ? translate('prompt.no-room-here') : null;
}
