// Builds the app when another project installs it from git, which runs no script but `prepare`.
// npm also runs this after every install in a checkout, where building would only be a delay.
import { isAbsolute, relative } from 'node:path';
import { main, projectRoot } from './lib/process.mjs';
import { buildApp } from './lib/vite.mjs';

const toCaller = relative(projectRoot, process.env.INIT_CWD ?? projectRoot);
if (toCaller.startsWith('..') || isAbsolute(toCaller)) await main(() => buildApp([]));
