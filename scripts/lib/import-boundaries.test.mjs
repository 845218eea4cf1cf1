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
  ['core/a.ts', "import 'electron'"],
  ['core/a.ts', "import 'node:fs'"],
  ['core/a.ts', "import 'zod-extras'"],
  ['core/a.ts', "import './../main/store/games'"],
  ['core/a.ts', "import type { Bridge } from '../contract/operations'"],
  ['core/a.ts', "import '../locales/say'"],
  ['core/a.ts', "import './testing'"],
  ['core/a.ts', 'Date.now()'],
  ['core/a.ts', 'Math.random()'],
  ['core/a.ts', 'console.log(1)'],
  ['core/opponents/a.ts', "import type { Game } from '../game/game'"],
  ['core/opponents/a.ts', "type Game = import('../game/game').Game"],
  ['core/opponents/a.ts', "export * from '../game/game.js'"],
  ['core/opponents/a.ts', "await import('../game/game.ts')"],
  ['core/analysis/odds/a.ts', "export { play } from '../../game/game'"],
  ['core/analysis/a.ts', 'performance.now()'],
  ['contract/a.ts', "import type { Summary } from '../main/statistics/summary'"],
  ['contract/a.ts', "import '../locales/say'"],
  ['locales/a.ts', "import '../renderer/app/api'"],
  ['locales/a.ts', "import 'electron'"],
  ['main/a.ts', "import type { Route } from '../renderer/app/navigation.svelte'"],
  ['main/a.ts', "import './store/games.test'"],
  ['main/a.ts', "import '../../e2e/support/app'"],
  ['preload/a.ts', "import type { Services } from '../main/services'"],
  ['bot/a.ts', "import '../main/play/session'"],
  ['renderer/a.ts', "import 'electron/renderer'"],
  ['renderer/a.ts', "import 'fs'"],
  ['renderer/a.ts', "import 'better-sqlite3'"],
  ['renderer/a.ts', "import '../preload'"],
  ['renderer/a.svelte.ts', "import type { Services } from '../main/services'"],
  ['renderer/board/A.svelte', "import type { Game } from '../../core/game/game'"],
  ['renderer/app/a.ts', "import '../features/menu/Menu.svelte'"],
  ['renderer/board/a.ts', "import '../features/battle/pacer'"],
  ['renderer/art/a.ts', "import '../features/battle/pacer'"],
  ['renderer/ui/A.svelte', "import '../features/menu/Menu.svelte'"],
  ['renderer/ui/charts/a.ts', "import '../../app/api'"],
])('%s may not: %s', async (file, code) => {
  expect(await violations(file, code)).toHaveLength(1);
});

test.each([
  ['core/a.ts', "import './game/game'; import 'zod'; import 'pure-rand/generator/mersenne'"],
  ['core/a.test.ts', "import 'node:fs'; import './testing'; Date.now()"],
  ['core/opponents/a.ts', "import '../game/view'; import '../analysis/odds'"],
  ['core/analysis/testing.ts', "import '../game/game'"],
  ['contract/a.ts', "import './play'; import '../core/result'; import 'zod'"],
  ['locales/a.ts', "import '../contract/play'; import '../core/result'"],
  ['locales/a.ts', "import './en'; import 'intl-messageformat'"],
  ['main/a.ts', "import '../core/game/game'; import '../locales/say'; import 'electron'"],
  ['bot/a.ts', "import '../core/opponents/choose'; import 'node:readline'"],
  ['renderer/app/a.ts', "import '../../contract/play'; import '../ui/focus'"],
  ['renderer/app/App.svelte', "import '../features/menu/Menu.svelte'"],
  ['renderer/board/A.svelte', "import '../../core/rules/grid'; import '../app/api'"],
])('%s may: %s', async (file, code) => {
  expect(await violations(file, code)).toEqual([]);
});
