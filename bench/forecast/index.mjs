// `npm run bench -- forecast`: calibrates the chance of winning, or fits it. See docs/developers/coach.md.
import { importSource } from '../../scripts/lib/bundle.mjs';
import { main } from '../../scripts/lib/process.mjs';

await main(async (args) => {
  const { runCommand } = /** @type {typeof import('./command')} */ (
    await importSource('bench/forecast/command.ts')
  );
  return runCommand(args);
});
