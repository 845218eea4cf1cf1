import { senderOf } from '../../../core/challenges/score';
import type { PublicView } from '../../../core/game/view';
import { translate } from '../../../locales/translate';
import { api } from '../../app/api';
import { copy } from '../../app/clipboard';
import { toast } from '../../ui/notice.svelte';
import { challengeText } from './score-text';

/** Long enough for a standard game's code, with a name of usual length. */
const LONGEST_CODE_SHOWN = 60;

export async function copyChallenge(view: PublicView, someoneElses: boolean): Promise<void> {
  const code = toast.unwrap(await api.challengeCode({ id: view.id }));
  if (!code) return;
  const long = code.length > LONGEST_CODE_SHOWN;
  await copy(
    challengeText(view.rules, code, senderOf(view), someoneElses),
    long ? translate('code.copied-long') : translate('code.copied', { code }),
  );
}

export async function copyDailyResult(id: string): Promise<void> {
  const result = toast.unwrap(await api.dailyResult({ id }));
  if (result !== undefined) await copy(result, translate('daily.result-copied'));
}
