// Supplies Electron and its system libraries without running anything.
import { ensureElectron } from './lib/electron.mjs';
import { main } from './lib/process.mjs';

await main(async () => {
  await ensureElectron();
});
