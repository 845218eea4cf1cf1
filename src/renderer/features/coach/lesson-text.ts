import type { Lesson } from '../../../core/coach/lesson';
import type { MistakeKind } from '../../../core/coach/mistake-kinds';
import { translate } from '../../../locales/translate';

export const mistakeName = (kind: MistakeKind): string => translate(`mistake-kind.${kind}`);

/** What to do instead. */
export const mistakeAdvice = (kind: MistakeKind): string => translate(`mistake-advice.${kind}`);

interface LessonText {
  readonly headline: string;
  readonly summary: string;
  readonly advice?: string;
}

export function lessonText(lesson: Lesson<unknown>): LessonText {
  const count = 'mistakes' in lesson ? lesson.mistakes.length : 0;
  if (lesson.code !== 'mistake')
    return {
      headline: translate(`lesson.${lesson.code}.headline`),
      summary:
        'mistakes' in lesson
          ? translate(`lesson.${lesson.code}`, { count })
          : translate(`lesson.${lesson.code}`),
    };
  return {
    headline: mistakeName(lesson.kind),
    summary: translate('lesson.cost', { count, cost: Math.round(lesson.cost) }),
    advice: translate(`lesson.advice.${lesson.chiefly}`),
  };
}
