// `npm run bench:opponents`: a tournament of the levels. This file also starts each of its threads.
import { isMainThread } from 'node:worker_threads';
import { importSource } from '../scripts/lib/bundle.mjs';

if (isMainThread) {
  const { runTournament } = /** @type {typeof import('./opponents/tournament')} */ (
    await importSource('bench/opponents/tournament.ts')
  );
  process.exitCode = await runTournament(process.argv.slice(2), new URL(import.meta.url));
} else {
  const { serveBouts } = /** @type {typeof import('./opponents/pool')} */ (
    await importSource('bench/opponents/pool.ts')
  );
  serveBouts();
}
