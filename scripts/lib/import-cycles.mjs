// knip finds cycles too, but passes over those made of types.
import { posix } from 'node:path';
import ts from 'typescript';

/**
 * @param {ts.Node} node
 * @returns {ts.Node | undefined} the name of the module that `node` imports
 */
function importedBy(node) {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node) || ts.isJSDocImportTag(node))
    return node.moduleSpecifier;
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument))
    return node.argument.literal;
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword)
    return node.arguments[0];
  return undefined;
}

/**
 * @param {string} file
 * @param {ReadonlyMap<string, string>} sources
 * @returns {Set<string>} the files among `sources` that `file` imports
 */
function importsOf(file, sources) {
  const text = sources.get(file) ?? '';
  const scripts = text.matchAll(/<script\b(?:"[^"]*"|[^">])*>(.*?)<\/script>/gs);
  const code = file.endsWith('.svelte') ? [...scripts].map(([, body]) => body).join('\n') : text;
  /** @type {Set<string>} */
  const imports = new Set();

  /** @type {(node: ts.Node) => void} */
  const visit = (node) => {
    const name = importedBy(node);
    if (name && ts.isStringLiteralLike(name) && name.text.startsWith('.')) {
      const path = posix.join(posix.dirname(file), name.text);
      const spellings = [path, `${path.replace(/\.js$/, '')}.ts`, `${path}/index.ts`];
      const found = spellings.find((spelling) => sources.has(spelling));
      // The router loads a screen at its first use, and that screen may navigate.
      const isScreen = ts.isCallExpression(node) && found?.endsWith('.svelte');
      if (found && !isScreen) imports.add(found);
    }
    // The first is slower, but includes JSDoc.
    if (file.endsWith('js')) node.getChildren().forEach(visit);
    else node.forEachChild(visit);
  };

  visit(ts.createSourceFile(file, code, ts.ScriptTarget.Latest, true));
  return imports;
}

/**
 * @param {ReadonlyMap<string, string>} sources each file's text, by a path with forward slashes
 * @returns {string[][]} at least one cycle from each tangle, ending with the file that it starts at
 */
export function findCycles(sources) {
  /** @type {string[][]} */
  const cycles = [];
  /** @type {Set<string>} */
  const seen = new Set();

  /** @type {(file: string, trail: string[]) => void} */
  const follow = (file, trail) => {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file]);
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of importsOf(file, sources)) follow(next, [...trail, file]);
  };

  for (const file of sources.keys()) follow(file, []);
  return cycles;
}
