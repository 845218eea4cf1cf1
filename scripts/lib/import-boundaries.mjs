// An ESLint rule. It resolves relative paths, so no spelling of one gets past it.
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import { projectRoot } from './process.mjs';

/**
 * @typedef {object} Import any syntax that names a module
 * @property {string} type
 * @property {(import('estree').Node & { value?: unknown }) | null} [source]
 * @property {string} [importKind]
 * @property {string} [exportKind]
 */

const ENGINE = 'src/main/engine';
const GAME = 'src/main/engine/game';
const PLAYERS = ['src/main/opponents', 'src/main/analysis'];

/**
 * Whether `path` is one of `roots` or lies under one.
 * @type {(path: string, ...roots: string[]) => boolean}
 */
const within = (path, ...roots) => roots.some((root) => `${path}/`.startsWith(`${root}/`));

/**
 * @param {string} file
 * @returns {string} its path from the project root, without its extension or Vite query
 */
function moduleName(file) {
  const path = relative(projectRoot, file).replaceAll(sep, '/');
  return path.replace(/(\.[jt]s)?(\?.*)?$/, '');
}

/**
 * @param {string} from the importing module
 * @param {string} to a module or a package
 * @param {boolean} typeOnly
 * @returns {keyof typeof messages | undefined} the boundary that the import crosses
 */
function crossing(from, to, typeOnly) {
  if (/^src\/.*(\/testing|\.test)$/.test(to)) return 'testing';
  if (within(from, ENGINE)) return within(to, ENGINE, 'pure-rand') ? undefined : 'engine';

  const player = within(from, ...PLAYERS);
  if (!player && !within(from, 'src/renderer')) return undefined;
  if (within(to, GAME)) return 'secret';
  if (player) {
    const threads = from.endsWith('/worker') ? ['node:worker_threads', 'comlink'] : [];
    return within(to, ENGINE, ...PLAYERS, 'pure-rand', ...threads) ? undefined : 'player';
  }
  if (isBuiltin(to) || within(to, 'electron', 'better-sqlite3')) return 'sandbox';
  const privileged = within(to, 'src/main', 'src/preload') && !within(to, ENGINE);
  return privileged && !typeOnly ? 'typesOnly' : undefined;
}

const messages = {
  testing: 'Only tests may import test code.',
  engine: 'The engine is pure: it imports only itself and pure-rand.',
  secret: 'engine/game holds both fleets. Work from a view.',
  player: 'Opponents and analysis import only each other, the engine and pure-rand.',
  sandbox: 'The renderer is sandboxed: use the preload bridge.',
  typesOnly: 'Outside the engine, the renderer may only `import type` from main and preload.',
};

/** @type {import('eslint').Rule.RuleModule} */
export const importBoundaries = {
  meta: { type: 'problem', schema: [], messages },
  create(context) {
    const from = moduleName(context.filename);

    /**
     * @param {Import} node
     * @returns {void}
     */
    function check(node) {
      if (!node.source) return;
      const specifier = node.source.value;
      if (typeof specifier !== 'string') return;
      const to = specifier.startsWith('.')
        ? moduleName(resolve(dirname(context.filename), specifier))
        : specifier;
      // `import { type T }` does not count: it still loads the module.
      const typeOnly =
        node.type === 'TSImportType' || (node.importKind ?? node.exportKind) === 'type';
      const messageId = crossing(from, to, typeOnly);
      if (messageId) context.report({ node: node.source, messageId });
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      TSImportType: check,
    };
  },
};
