import { LISTED_RULES, reasonsIn } from '../../src/core/coach/reasons/testing';
import { faultsIn } from '../../src/core/coach/reasons/testing-claims';

/** Sets each reason against the list of layouts, and returns whether all were true. */
export function printCheck(seeds: readonly number[]): boolean {
  let [checked, failed] = [0, 0];
  for (const [index, rules] of LISTED_RULES.entries())
    for (const seed of seeds) {
      const samples = reasonsIn(rules, seed + index * seeds.length);
      const faults = faultsIn(samples);
      for (const fault of faults) console.error(JSON.stringify(fault));
      checked += samples.length;
      failed += faults.length;
    }
  console.log(
    `${seeds.length} games under each of ${LISTED_RULES.length} rules: ${checked} reasons were checked and ${failed} failed.`,
  );
  return failed === 0;
}
