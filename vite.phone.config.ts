// Builds the page that the app serves to a phone. It is a build of its own, for other browsers than Electron.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { en } from './src/locales/en.ts';
import LANGUAGES from './src/locales/languages.json' with { type: 'json' };

/** Shared code can name these, but a phone has no missions, files, presets, codes or invitations. */
const NEVER_SHOWN =
  /^(mission\.|refusal\.(code|dropped|field|file|friend|in|invitation|preset|record|save|transfer)-)/;

/** The keys that `code` names whole, or by their start as in `level.${level}`, and the built-in names. */
function keysIn(code: string): string[] {
  const starts = code.match(/(?<=`)[a-z-]+\.[\w.-]*(?=\$\{)/g) ?? [];
  return Object.keys(en)
    .filter((key) => !NEVER_SHOWN.test(key))
    .filter(
      (key) =>
        key.includes('-name.') || code.includes(key) || starts.some((it) => key.startsWith(it)),
    );
}

function wordsOf(language: string, keys: string[]): string {
  const file = `src/locales/translations/${language}.json`;
  const own = language === 'en' ? {} : (JSON.parse(readFileSync(file, 'utf8')) as object);
  return JSON.stringify({ ...en, ...own }, keys);
}

/** Adds the page's share of each catalogue, and keeps each text only compressed, as it is sent. */
const finish: Plugin = {
  name: 'finish-phone-page',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      if ([...this.getModuleIds()].some((id) => id.endsWith('/app/api.ts')))
        this.error('The phone’s page imports app/api, which only the window has.');
      const emit = (name: string, text: string | Uint8Array): string =>
        this.emitFile({ type: 'asset', fileName: `${name}.gz`, source: gzipSync(text) });
      let code = '';
      for (const [name, file] of Object.entries(bundle)) {
        if (!/\.(js|css)$/.test(name)) continue;
        if (file.type === 'chunk') code += file.code;
        emit(name, file.type === 'chunk' ? file.code : file.source);
        Reflect.deleteProperty(bundle, name);
      }
      const keys = keysIn(code);
      for (const language of Object.keys(LANGUAGES))
        emit(`words/${language}.json`, wordsOf(language, keys));
    },
  },
};

export default defineConfig({
  root: 'src/renderer/phone',
  plugins: [svelte({ configFile: false }), finish],
  build: {
    outDir: '../../../out/phone',
    emptyOutDir: true,
    // The first with `light-dark()` and `round()`.
    target: ['chrome125', 'firefox128', 'safari17.5'],
    assetsInlineLimit: 0,
    modulePreload: false,
    reportCompressedSize: false,
    // One script, so that a network that drops in mid-game leaves nothing unloaded.
    rolldownOptions: { output: { codeSplitting: false } },
  },
});
