import { translate } from '../../../locales/translate';
import { api } from '../../app/api';
import { copy } from '../../app/clipboard';
import { toast } from '../../ui/notice.svelte';

/** Long enough for any standard game's code. */
const LONGEST_CODE_SHOWN = 40;

export async function copyChallengeCode(id: string): Promise<void> {
  const code = toast.unwrap(await api.challengeCode({ id }));
  if (!code) return;
  const long = code.length > LONGEST_CODE_SHOWN;
  await copy(code, long ? translate('code.copied-long') : translate('code.copied', { code }));
}

export async function copyDailyResult(id: string): Promise<boolean> {
  const result = toast.unwrap(await api.dailyResult({ id }));
  return result !== undefined && copy(result, translate('daily.result-copied'));
}
