import type { MistakeKind } from '../../../core/coach/mistake-kinds';
import { say } from '../../../locales/say';

export const kindName = (kind: MistakeKind): string => say(`mistake-kind.${kind}`);

/** What to do instead. */
export const kindAdvice = (kind: MistakeKind): string => say(`mistake-advice.${kind}`);
