import { importSource } from './lib/bundle.mjs';
import { main } from './lib/process.mjs';

await main(async () => {
  await importSource('src/bot/puzzle.ts');
});
