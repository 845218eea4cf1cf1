import { cellLabel } from '../../../core/puzzles/labels';
import type { Puzzle } from '../../../core/puzzles/puzzle';
import type { TutorialPrompt } from '../../../core/puzzles/tutorial';
import { translate } from '../../../locales/translate';

/** The rule that the tutorial is teaching, or the mark that is wrong, and what to press. */
export function lessonText(
  puzzle: Puzzle,
  { lesson, wrong }: TutorialPrompt,
): { rule: string; how: string } {
  const rule = translate(`puzzle.lesson.${lesson.name}`);
  if (!wrong) return { rule, how: translate(`puzzle.lesson.${lesson.name}-how`) };
  const cell = cellLabel(puzzle, wrong.cell);
  return wrong.halfway
    ? { rule, how: translate('puzzle.lesson.once-more', { cell }) }
    : {
        rule: translate(`puzzle.lesson.not-${wrong.mark}`, { cell }),
        how: translate('puzzle.lesson.mend'),
      };
}
