import { ESLint } from 'eslint';
import ts from 'typescript-eslint';
import { expect, test } from 'vitest';
import { projectRoot } from './process.mjs';

// The project's own configuration, less the type information that made-up files cannot have.
const eslint = new ESLint({ cwd: projectRoot, overrideConfig: ts.configs.disableTypeChecked });

async function violations(file, code) {
  const text = file.endsWith('.svelte') ? `<script lang="ts">${code}</script>` : code;
  const [{ messages }] = await eslint.lintText(text, { filePath: `src/${file}` });
  expect(messages.filter((message) => message.fatal)).toEqual([]);
  return messages.filter(({ ruleId }) => /^(battleship\/|no-restricted-)/.test(ruleId));
}

test.each([
  ['main/engine/a.ts', "import 'electron'"],
  ['main/engine/a.ts', "import 'node:fs'"],
  ['main/engine/a.ts', "import 'better-sqlite3'"],
  ['main/engine/a.ts', "import './../store/games'"],
  ['main/engine/a.ts', "import './testing'"],
  ['main/engine/a.ts', 'Date.now()'],
  ['main/engine/a.ts', 'Math.random()'],
  ['main/engine/a.ts', 'console.log(1)'],
  ['main/opponents/a.ts', "import type { Game } from '../engine/game'"],
  ['main/opponents/a.ts', "type Game = import('../engine/game').Game"],
  ['main/opponents/a.ts', "export * from '../engine/game.js'"],
  ['main/opponents/a.ts', "await import('../session')"],
  ['main/opponents/a.ts', "import 'node:worker_threads'"],
  ['main/opponents/worker.ts', "import '../store/games'"],
  ['main/analysis/a.ts', "import 'electron'"],
  ['main/analysis/a.ts', 'performance.now()'],
  ['renderer/a.ts', "import 'electron'"],
  ['renderer/a.ts', "import 'fs'"],
  ['renderer/a.ts', "import { type Api } from '../preload/contract'"],
  ['renderer/a.svelte.ts', "import { choose } from '../main/opponents/captain'"],
  ['renderer/board/A.svelte', "import type { Game } from '../../main/engine/game'"],
])('%s may not: %s', async (file, code) => {
  expect(await violations(file, code)).toHaveLength(1);
});

test.each([
  ['main/engine/a.ts', "import './game'; import 'pure-rand/generator/xoroshiro128plus'"],
  ['main/engine/a.test.ts', "import 'node:fs'; Date.now()"],
  ['main/opponents/a.ts', "import '../engine/view'; import '../analysis/odds'"],
  ['main/opponents/worker.ts', "import 'node:worker_threads'; import 'comlink'"],
  ['main/opponents/testing.ts', "import '../engine/game'"],
  ['main/session.ts', "import './engine/game'; import 'electron'"],
  ['renderer/a.ts', "import type { Api } from '../preload/contract'"],
  ['renderer/board/A.svelte', "import { place } from '../../main/engine/placement'"],
])('%s may: %s', async (file, code) => {
  expect(await violations(file, code)).toEqual([]);
});
