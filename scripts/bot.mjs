import { importSource } from './lib/bundle.mjs';

await importSource('src/bot/index.ts');
