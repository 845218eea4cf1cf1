// An ESLint rule. It resolves relative paths, so no spelling of one gets past it.
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { projectRoot } from './process.mjs';

/**
 * Each name is a folder, a module without its extension, or a package. `node` is any of Node's own
 * modules, and `tests` any test or `testing.ts`. An import of types counts like any other.
 * @typedef {object} Boundary
 * @property {string[]} from
 * @property {string[]} [except] files within `from` that are let off
 * @property {string[]} [only]
 * @property {string[]} [never]
 * @property {string} why
 */

/** @type {Boundary[]} */
const BOUNDARIES = [
  {
    from: ['src'],
    never: ['tests', 'e2e', 'bench'],
    why: 'Only tests may import test code.',
  },
  {
    from: ['src/core'],
    only: ['src/core', 'pure-rand', 'zod'],
    why: 'The core imports only itself, pure-rand and zod.',
  },
  {
    from: ['src/core/opponents', 'src/core/analysis', 'src/renderer'],
    never: ['src/core/game/game'],
    why: 'core/game/game holds both fleets. Work from a view.',
  },
  {
    from: ['src/contract'],
    only: ['src/contract', 'src/core', 'zod'],
    why: 'The contract imports only the core and zod.',
  },
  {
    from: ['src/locales'],
    only: ['src/locales', 'src/core', 'src/contract', 'intl-messageformat'],
    why: 'Locales import only the core, the contract and intl-messageformat.',
  },
  {
    from: ['src/renderer', 'src/preload', 'src/bot'],
    never: ['src/main'],
    why: 'What the main process shares belongs in the contract or the core.',
  },
  {
    from: ['src/main'],
    never: ['src/renderer'],
    why: 'What the renderer shares belongs in the contract, the locales or the core.',
  },
  {
    from: ['src/renderer'],
    never: ['node', 'electron', 'better-sqlite3', 'src/preload'],
    why: 'The renderer is sandboxed: use the bridge.',
  },
  {
    from: ['src/renderer/ui', 'src/renderer/art', 'src/renderer/board'],
    never: ['src/renderer/features'],
    why: 'ui, art and board know no feature.',
  },
  {
    from: ['src/renderer/app'],
    except: ['src/renderer/App.svelte'],
    never: ['src/renderer/features'],
    why: 'Only App.svelte routes to the features.',
  },
  {
    from: ['src/renderer/ui'],
    never: ['src/renderer/app'],
    why: 'ui knows nothing of the app. Pass it in as a property.',
  },
];

/** @type {(path: string, roots: string[]) => boolean} */
const within = (path, roots) => roots.some((root) => `${path}/`.startsWith(`${root}/`));

/** @type {(file: string) => string} */
const fromRoot = (file) => relative(projectRoot, file).replaceAll(sep, '/');

/**
 * @param {string} specifier
 * @param {string} importer
 * @returns {string} what is imported, as the table names it
 */
function nameOf(specifier, importer) {
  if (isBuiltin(specifier)) return 'node';
  if (!specifier.startsWith('.')) return specifier;
  const name = fromRoot(resolve(dirname(importer), specifier)).replace(/(\.[jt]s)?(\?.*)?$/, '');
  return /(\/testing|\.test)(\.svelte)?$/.test(name) ? 'tests' : name;
}

/** @type {import('eslint').Rule.RuleModule} */
export const importBoundaries = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = fromRoot(context.filename);
    const boundaries = BOUNDARIES.filter(
      ({ from, except = [] }) => within(file, from) && !within(file, except),
    );

    /** @type {(node: { source?: (import('eslint').JSSyntaxElement & { value?: unknown }) | null }) => void} */
    const check = ({ source }) => {
      if (typeof source?.value !== 'string') return;
      const name = nameOf(source.value, context.filename);
      const crossed = boundaries.find(
        ({ only, never = [] }) => within(name, never) || (only && !within(name, only)),
      );
      if (crossed) context.report({ node: source, message: crossed.why });
    };

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    };
  },
};
