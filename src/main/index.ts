// The cache covers only modules that are loaded after it is enabled, so the app is built apart.
import { createRequire, enableCompileCache } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

enableCompileCache(join(app.getPath('userData'), 'Compile Cache'));
// With `await import()`, the bundler would split the app into dozens of files that undo the gain.
createRequire(import.meta.url)('./app.js');
