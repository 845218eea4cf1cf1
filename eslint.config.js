import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Read as the parser loads. Without it, TypeScript's program is rebuilt for every component, and
// linting takes more than twice as long.
process.env.SVELTE_ESLINT_PARSER_EXPERIMENTAL_TS_SYS_HOOK = '1';
const { default: svelte } = await import('eslint-plugin-svelte');

const tests = ['**/*.test.{ts,mjs}', '**/testing.ts'];
const source = {
  files: [
    'src/**/*.{ts,svelte}',
    '{bin,scripts,bench,e2e/drive}/**/*.{ts,js,mjs}',
    'electron.vite.config.ts',
    'vite.phone.config.ts',
  ],
  ignores: [...tests, 'scripts/core-globals.d.ts'],
};
const pure = { files: ['src/core/**/*.ts'] };

const impureGlobals = [
  'Date',
  'Temporal',
  'performance',
  'setTimeout',
  'setInterval',
  'crypto',
  'console',
  'process',
  'fetch',
  'globalThis',
];

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', '.svelte-check']),
  js.configs.recommended,
  ts.configs.strict,
  { ignores: ['src/renderer/**'], languageOptions: { globals: globals.node } },
  {
    ...source,
    extends: [ts.configs.strictTypeCheckedOnly],
    languageOptions: {
      parserOptions: {
        project: 'tsconfig.json',
        tsconfigRootDir: import.meta.dirname,
        extraFileExtensions: ['.svelte'],
      },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': [
        'error',
        {
          allowNumber: true,
          allowAny: false,
          allowBoolean: false,
          allowNullish: false,
          allowRegExp: false,
        },
      ],
    },
  },
  // This rule cannot read JSDoc, which is where these files declare their types.
  {
    files: ['**/*.{js,mjs}'],
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    files: ['**/*.svelte'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  // Svelte's parser rewrites these modules, and TypeScript would start afresh after each one.
  { files: ['**/*.svelte.ts'], languageOptions: { parser: ts.parser } },
  // The type checkers report undefined names, and know the DOM's.
  { ...source, rules: { 'no-undef': 'off' } },
  // Grid code indexes arrays whose bounds it has already established.
  {
    files: [...pure.files, 'bench/forecast/regression.ts', 'bench/attacks/*.ts'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  {
    ...pure,
    ignores: tests,
    rules: {
      'no-restricted-globals': [
        'error',
        ...impureGlobals.map((name) => ({ name, message: 'A game must replay the same way.' })),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: "Draw from the game's seed." },
      ],
    },
  },
);
