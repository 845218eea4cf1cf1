import type { Lesson } from '../../../core/coach/lesson';
import type { MistakeKind } from '../../../core/coach/mistake-kinds';
import type { Unspent } from '../../../core/coach/spending';
import { translate } from '../../../locales/translate';

export const mistakeName = (kind: MistakeKind): string => translate(`mistake-kind.${kind}`);

/** What to do instead. */
export const mistakeAdvice = (kind: MistakeKind): string => translate(`mistake-advice.${kind}`);

interface LessonText {
  readonly headline: string;
  readonly summary: string;
  readonly advice?: string;
}

function adviceOn({ kind, chiefly }: Extract<Lesson<unknown>, { code: 'mistake' }>): string {
  switch (chiefly) {
    case 'sure-contact':
    case 'foregone-answer':
      return translate('lesson.advice.sonar');
    case 'passed-damage':
      return translate('lesson.advice.damaged-ship');
    case 'empty-water':
    case 'could-wait':
    case 'few-cells':
    case 'fewer-hits':
    case 'other-aim':
    case 'unspent':
    case 'use-or-lose':
    case 'overpaid':
    case 'poor-value':
    case 'look-first':
    case 'other-weapon':
      return mistakeAdvice(kind);
    default:
      return translate(`lesson.advice.${chiefly}`);
  }
}

/** Under `armed` rules, costs are counted in turns. */
export function lessonText(lesson: Lesson<unknown>, armed = false): LessonText {
  const count = 'mistakes' in lesson ? lesson.mistakes.length : 0;
  if (lesson.code === 'mistake') {
    const values = { count, cost: Math.round(lesson.cost) };
    return {
      headline: mistakeName(lesson.kind),
      summary: translate(armed ? 'lesson.cost-turns' : 'lesson.cost', values),
      advice: adviceOn(lesson),
    };
  }
  const headline = translate(`lesson.${lesson.code}.headline`);
  if (!('mistakes' in lesson)) return { headline, summary: translate(`lesson.${lesson.code}`) };
  const code = armed && lesson.code === 'slips' ? 'slips-turns' : lesson.code;
  return { headline, summary: translate(`lesson.${code}`, { count }) };
}

export const unspentText = (unspent: Unspent): string =>
  unspent.code === 'unspent'
    ? translate('lesson.unspent', { points: unspent.points })
    : translate('lesson.lost-weapon', { points: unspent.points, weapon: unspent.weapon });
