import type { Occasion } from '../../../core/coach/occasions';
import { sentences } from '../../../locales/format';
import { levelName, rulesName, translate } from '../../../locales/translate';

export function occasionText(occasion: Occasion): { title: string; detail: string } {
  switch (occasion.kind) {
    case 'first-win': {
      const { level, wonBefore } = occasion;
      return {
        title: translate('occasion.first-win', { opponent: levelName(level) }),
        detail: translate('occasion.first-win-detail', { wonBefore }),
      };
    }
    case 'rank':
      return {
        title: translate('occasion.rank', { level: levelName(occasion.level) }),
        detail: translate(
          occasion.level === 'cadet' ? 'occasion.first-rank-detail' : 'occasion.rank-detail',
        ),
      };
    case 'par':
      return {
        title: translate('occasion.par'),
        detail: translate('occasion.par-detail', { shots: occasion.score, par: occasion.par }),
      };
    case 'streak':
      return {
        title: translate('occasion.streak', { weeks: occasion.weeks }),
        detail: translate('occasion.streak-detail', { days: 7 * occasion.weeks }),
      };
    case 'best': {
      const { rules, score, armed, fewer } = occasion;
      return {
        title: translate('occasion.best'),
        detail: translate('occasion.best-detail', { rules: rulesName(rules), score, armed, fewer }),
      };
    }
  }
}

export function occasionSentences(occasion: Occasion): string {
  const { title, detail } = occasionText(occasion);
  return sentences(translate('spoken.place', { place: title }), detail);
}
