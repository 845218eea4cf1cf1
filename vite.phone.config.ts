// Builds the page that the app serves to a phone. It is a build of its own, for other browsers than Electron.
import { gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';

/** Ships each text asset only as it is sent, and fails if the page has come to need the window's bridge. */
const finish: Plugin = {
  name: 'finish-phone-page',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      if ([...this.getModuleIds()].some((id) => id.endsWith('/app/api.ts')))
        this.error('The phone’s page imports app/api, which only the window has.');
      for (const [name, file] of Object.entries(bundle)) {
        if (!/\.(js|css)$/.test(name)) continue;
        const source = gzipSync(file.type === 'chunk' ? file.code : file.source, { level: 9 });
        this.emitFile({ type: 'asset', fileName: `${name}.gz`, source });
        Reflect.deleteProperty(bundle, name);
      }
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
  },
});
