import { api } from '../../app/api';
import { copy } from '../../app/clipboard';
import { toast } from '../../ui/notice.svelte';

/** Long enough for any standard game's code. */
const LONGEST_CODE_SHOWN = 40;

export async function copyChallengeCode(id: string): Promise<void> {
  const code = toast.take(await api.challengeCode({ id }));
  if (code) await copy(code, `Copied ${code.length > LONGEST_CODE_SHOWN ? 'the code' : code}.`);
}

export async function copyDailyResult(id: string): Promise<boolean> {
  const result = toast.take(await api.dailyResult({ id }));
  return result !== undefined && copy(result, 'Result copied. It gives no cell away.');
}
