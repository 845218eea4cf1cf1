// `npm run fit:hunt-weights`: fits Admiral's hunt weights from nothing. See docs/developers/opponents.md.
import { importSource } from '../../scripts/lib/bundle.mjs';
import { main } from '../../scripts/lib/process.mjs';

await main(async (args) => {
  const { runCommand } = /** @type {typeof import('./command')} */ (
    await importSource('bench/fit-hunt-weights/command.ts')
  );
  return runCommand(args);
});
