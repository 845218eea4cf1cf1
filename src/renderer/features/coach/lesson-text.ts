import type { Lesson } from '../../../core/coach/lesson';
import { say } from '../../../locales/say';
import { kindName } from './kind-text';

interface LessonText {
  readonly headline: string;
  readonly summary: string;
  readonly advice?: string;
}

export function lessonText(lesson: Lesson<unknown>): LessonText {
  const count = 'mistakes' in lesson ? lesson.mistakes.length : 0;
  if (lesson.code !== 'mistake')
    return {
      headline: say(`lesson.${lesson.code}.headline`),
      summary:
        'mistakes' in lesson
          ? say(`lesson.${lesson.code}`, { count })
          : say(`lesson.${lesson.code}`),
    };
  return {
    headline: kindName(lesson.kind),
    summary: say('lesson.cost', { count, cost: Math.round(lesson.cost) }),
    advice: say(`lesson.advice.${lesson.chiefly}`),
  };
}
