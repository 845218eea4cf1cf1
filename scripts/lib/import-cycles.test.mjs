import { expect, test } from 'vitest';
import { findCycles } from './import-cycles.mjs';

const cyclesIn = (files) => findCycles(new Map(Object.entries(files)));

test.each([
  "import './a'",
  "import { a } from './a.ts'",
  "import { a } from './a.js'",
  "import type { A } from './a'",
  "import { type A } from '../src/a'",
  "export * from './a'",
  "export type { A } from './a'",
  "type B = import('./a').A",
  "const load = () => import('./a')",
])('closes a cycle: %s', (code) => {
  expect(cyclesIn({ 'src/a.ts': "import './b'", 'src/b.ts': code })).toEqual([
    ['src/a.ts', 'src/b.ts', 'src/a.ts'],
  ]);
});

test.each([
  "/** @type {import('./a.mjs').A} */ let b",
  "/** @import { A } from './a.mjs' */ let b",
])('closes a cycle in JavaScript: %s', (code) =>
  expect(cyclesIn({ 'a.mjs': "import './b.mjs'", 'b.mjs': code })).toHaveLength(1),
);

test.each([
  "// import './a'",
  'const text = "import \'./a\'"',
  "import 'a'",
  "import path from './a?modulePath'",
])('closes no cycle: %s', (code) => {
  expect(cyclesIn({ 'src/a.ts': "import './b'", 'src/b.ts': code })).toEqual([]);
});

test('a cycle is followed through components, runes and folders', () => {
  expect(
    cyclesIn({
      'main.ts': "import A from './A.svelte'",
      'A.svelte': `<script module lang="ts">import './leaf'</script>
        <script lang="ts" generics="T extends Set<string>">import { b } from './b.svelte'</script>`,
      'b.svelte.ts': "import './c'",
      'c/index.ts': "import type { Props } from '../A.svelte'",
      'leaf.ts': '',
    }),
  ).toEqual([['A.svelte', 'b.svelte.ts', 'c/index.ts', 'A.svelte']]);
});

test('two ways to one file are no cycle', () => {
  expect(
    cyclesIn({ 'a.ts': "import './b'; import './c'", 'b.ts': "import './c'", 'c.ts': '' }),
  ).toEqual([]);
});

test('the router may load a screen that navigates, but only at its first use', () => {
  const screen = { 'Menu.svelte': "<script>import './router'</script>" };
  expect(cyclesIn({ ...screen, 'router.ts': "() => import('./Menu.svelte')" })).toEqual([]);
  expect(cyclesIn({ ...screen, 'router.ts': "import './Menu.svelte'" })).toHaveLength(1);
});
