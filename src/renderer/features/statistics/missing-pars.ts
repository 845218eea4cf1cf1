import type { Bridge } from '../../../contract/operations';
import { beats } from '../../../core/challenges/score';

/**
 * A daily earns its honour only once its par is stored, and an old, imported or repaired one has
 * none. Each takes seconds, so they are worked out one at a time, the best scores first.
 */
export async function workOutMissingPars(
  bridge: Pick<Bridge, 'daily' | 'dailyPar'>,
  signal: AbortSignal,
  onbeaten: () => void,
): Promise<void> {
  const status = await bridge.daily(undefined);
  const due = (status.ok ? status.value.days : [])
    .flatMap(({ date, score, par }) => (score?.assisted === false && !par ? [{ date, score }] : []))
    .sort((a, b) => a.score.shots - b.score.shots);
  for (const { date, score } of due) {
    if (signal.aborted) return;
    const par = await bridge.dailyPar({ date });
    if (par.ok && beats(score, par.value)) onbeaten();
  }
}
