import type { MistakeKind } from '../../../core/coach/mistake-kinds';
import { translate } from '../../../locales/translate';

export const mistakeName = (kind: MistakeKind): string => translate(`mistake-kind.${kind}`);

/** What to do instead. */
export const mistakeAdvice = (kind: MistakeKind): string => translate(`mistake-advice.${kind}`);
