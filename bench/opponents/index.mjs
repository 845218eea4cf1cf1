// `npm run bench -- opponents`: how strong the levels are. This file also starts each of its threads.
import { isMainThread } from 'node:worker_threads';
import { importSource } from '../../scripts/lib/bundle.mjs';

if (isMainThread) {
  const { runCommand } = /** @type {typeof import('./command')} */ (
    await importSource('bench/opponents/command.ts')
  );
  process.exitCode = await runCommand(process.argv.slice(2), new URL(import.meta.url));
} else {
  const { serveJobs } = /** @type {typeof import('./pool')} */ (
    await importSource('bench/opponents/pool.ts')
  );
  serveJobs();
}
