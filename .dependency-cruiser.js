// Who may import whom. `npm run lint:imports` checks it, and an import of types counts like any other.
import { builtinModules } from 'node:module';

const TEST_CODE = ['e2e', 'bench', '.*/testing', '.*\\.test'];
const VOYAGE = [
  'src/(main|renderer/art|renderer/features)/voyage',
  'src/renderer/features/mission',
];

/** Matches these folders, packages and modules, which are given without an extension. */
const anyOf = (names) => `^(${names.join('|')})([/.]|$)`;

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });
const source = (folders) => ({ path: anyOf(folders), pathNot: anyOf(TEST_CODE) });
const never = (name, comment, from, to) => rule(name, comment, source(from), { path: anyOf(to) });
const only = (name, comment, from, to) =>
  rule(name, comment, source([from]), { pathNot: anyOf([from, ...to, '.*/_folder']) });

export default {
  forbidden: [
    rule('module-cycle', 'Modules may not import each other.', {}, { circular: true }),
    {
      ...rule('folder-cycle', 'Folders may not import each other.', {}, { circular: true }),
      scope: 'folder',
    },
    rule('missing', 'No other rule can judge this.', {}, { couldNotResolve: true, path: '^\\.' }),
    never('test-code', 'Only tests may import test code.', ['src'], TEST_CODE),
    only('core', 'The core is pure.', 'src/core', ['pure-rand', 'zod']),
    only('contract', 'Every process loads the contract.', 'src/contract', [
      'src/core',
      'zod',
      '@noble/ciphers',
    ]),
    only('locales', 'Every process loads the locales.', 'src/locales', [
      'src/core',
      'src/contract',
      'intl-messageformat',
    ]),
    never(
      'hidden-fleet',
      'core/game/game holds both fleets. Work from a view.',
      ['src/core/opponents', 'src/core/analysis', 'src/renderer'],
      ['src/core/game/game'],
    ),
    never(
      'main',
      'What the main process shares belongs in the contract or the core.',
      ['src/renderer', 'src/preload', 'src/bot'],
      ['src/main'],
    ),
    never(
      'renderer',
      'What the renderer shares belongs in the contract, the locales or the core.',
      ['src/main'],
      ['src/renderer'],
    ),
    never(
      'sandbox',
      'The renderer is sandboxed: use the bridge.',
      ['src/renderer'],
      ['node:.*', ...builtinModules, 'electron', 'better-sqlite3', 'src/preload'],
    ),
    never(
      'features',
      'What the features share knows no feature. App.svelte routes to them.',
      ['src/renderer/(app|art|audio|board|ui)'],
      ['src/renderer/features'],
    ),
    never(
      'ui',
      'ui knows nothing of the app. Pass it in as a property.',
      ['src/renderer/ui'],
      ['src/renderer/app'],
    ),
    never(
      'phone',
      'The phone’s page is an entry point of its own. What it shares with the window lies outside it.',
      ['src/renderer/(app|art|audio|board|features|ui|App|main)'],
      ['src/renderer/phone'],
    ),
    rule(
      'voyage',
      'The Voyage is loaded at its first use. Only `standing` and `guided` are small enough to share.',
      { path: '^src/', pathNot: anyOf([...VOYAGE, ...TEST_CODE]) },
      {
        path: anyOf(VOYAGE),
        pathNot: anyOf(['src/renderer/features/voyage/(standing|guided)']),
        dynamic: false,
        dependencyTypesNot: ['type-only'],
      },
    ),
  ],
  options: { tsPreCompilationDeps: true, detectJSDocImports: true },
};
