// Electron's security checklist, in the real app.
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { refuse } from '../src/core/result.ts';
import { expect } from './support/fixtures.ts';
import { test as base } from './support/hooked.ts';

interface Listener {
  /** Where it listens, on the loopback interface. */
  readonly url: string;
  readonly udp: string;
  /** Fails if anything has arrived. Then connects itself, to show that it would have noticed. */
  expectSilence(): Promise<void>;
}

const test = base.extend<{ listener: Listener }>({
  // eslint-disable-next-line no-empty-pattern
  listener: async ({}, use) => {
    const heard: string[] = [];
    const server = createServer((_, response) => response.end()).listen(0, '127.0.0.1');
    const socket = createSocket('udp4').bind(0, '127.0.0.1');
    server.on('connection', () => heard.push('tcp'));
    socket.on('message', () => heard.push('udp'));
    await Promise.all([once(server, 'listening'), once(socket, 'listening')]);
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    await use({
      url,
      udp: `127.0.0.1:${socket.address().port}`,
      async expectSilence() {
        expect(heard).toEqual([]);
        await fetch(url);
        expect(heard).toEqual(['tcp']);
      },
    });
    server.close();
    socket.close();
  },
});

test('the page is confined', async ({ app, listener }) => {
  await app.launch();
  const { page, electron } = app;
  const contents = await electron.evaluateHandle(
    ({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents,
  );
  expect(page.url()).toBe('battleship://app/');

  await test.step('the renderer is sandboxed, has no Node and runs no inline script', async () => {
    const preferences = await app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getLastWebPreferences()),
    );
    expect(preferences).toMatchObject([
      { sandbox: true, contextIsolation: true, nodeIntegration: false, webSecurity: true },
    ]);
    const leaked = await app.page.evaluate(() =>
      ['require', 'process', 'module', 'Buffer', 'global', 'ipcRenderer'].filter(
        (name) => name in window,
      ),
    );
    expect(leaked).toEqual([]);

    await app.page.evaluate(() => {
      const script = document.createElement('script');
      script.textContent = 'document.title = "ran"';
      document.head.append(script);
    });
    await expect(app.page).toHaveTitle('Battleship');
    await expect
      .poll(() => app.problems)
      .toEqual([expect.stringContaining('Content Security Policy')]);
    app.problems.length = 0;
  });

  await test.step('the protocol serves the renderer’s files and no others', async () => {
    const status = (url: string) =>
      electron.evaluate(async ({ net }, url) => (await net.fetch(url)).status, url);
    expect(await status('battleship://app/index.html')).toBe(200);
    expect(await status('battleship://other/index.html')).toBe(404);
    // out/main/index.js exists, and is of a kind that is served.
    for (const up of ['../', '%2e%2e/', '..%2f', '..%5c', '..\\', '/../', 'assets/../../'])
      expect(await status(`battleship://app/${up}main/index.js`), up).toBe(404);
  });

  await test.step('the content security policy allows only the app’s own files', async () => {
    const policy = await electron.evaluate(async ({ net }) =>
      (await net.fetch('battleship://app/')).headers.get('Content-Security-Policy'),
    );
    expect(policy).toMatch(/^default-src 'none'(; [a-z-]+ '(self|none)')+$/);

    const violated = await page.evaluateHandle((url) => {
      const directives = new Set<string>();
      addEventListener('securitypolicyviolation', (event) =>
        directives.add(event.effectiveDirective),
      );
      const add = (tag: string, properties: object) =>
        document.body.appendChild(Object.assign(document.createElement(tag), properties));
      add('script', { src: url });
      add('style', { textContent: 'body { display: none }' });
      add('img', { src: url });
      add('iframe', { src: url });
      add('object', { data: url });
      add('base', { href: url });
      setTimeout('document.title = "evaluated"');
      fetch(url).catch(() => undefined);
      return directives;
    }, listener.url);
    await expect
      .poll(() => violated.evaluate((directives) => [...directives].sort().join(' ')))
      .toBe(
        'base-uri connect-src frame-src img-src object-src script-src script-src-elem style-src-elem',
      );
    await expect(page).toHaveTitle('Battleship');
  });

  await test.step('permissions are denied', async () => {
    const answers = await page.evaluate(async () => [
      await Notification.requestPermission(),
      ...(await Promise.all(
        ['camera', 'microphone', 'geolocation', 'clipboard-read', 'midi'].map(
          async (name) => (await navigator.permissions.query({ name })).state,
        ),
      )),
    ]);
    expect(answers).toEqual(Array(6).fill('denied'));
  });

  await test.step('no window or webview opens', async () => {
    const opened = await page.evaluate((url) => {
      const webview = document.body.appendChild(document.createElement('webview'));
      webview.setAttribute('src', url);
      return [window.open(url) !== null, window.open('/') !== null, 'loadURL' in webview];
    }, listener.url);
    expect(opened).toEqual([false, false, false]);
    expect(
      await electron.evaluate(({ webContents }) => webContents.getAllWebContents().length),
    ).toBe(1);
  });

  await test.step('it cannot navigate', async () => {
    for (const url of [listener.url, 'battleship://app/index.html']) {
      const prevented = await contents.evaluate(
        (page, url) =>
          new Promise((resolve) => {
            page.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
            void page.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
          }),
        url,
      );
      expect(prevented, url).toBe(true);
    }
    expect(await contents.evaluate((page) => page.getURL())).toBe('battleship://app/');
  });

  await test.step('another page in the same window is refused by the bridge', async () => {
    const ask = () =>
      contents.evaluate((page) => page.executeJavaScript('battleship.readSettings()'));
    expect(await ask()).toMatchObject({ ok: true });
    await contents.evaluate((page) => page.loadURL('data:text/html,Stranger'));
    expect(await ask()).toEqual(refuse('bad-request', { detail: 'foreign frame' }));
  });

  await test.step('nothing reaches a server, even with no content security policy', async () => {
    await contents.evaluate((page) => page.loadURL('data:text/html,No policy'));

    const outcomes = await app.page.evaluate(
      async ({ url, udp }) => {
        const socket = new WebSocket(url.replace('http', 'ws'));
        const peer = new RTCPeerConnection({
          iceServers: [
            { urls: `stun:${udp}` },
            { urls: `turn:${new URL(url).host}?transport=tcp`, username: 'a', credential: 'b' },
          ],
        });
        peer.createDataChannel('');
        return Promise.all([
          fetch(url, { mode: 'no-cors' }).catch(() => 'failed'),
          new Promise((resolve) => (socket.onerror = socket.onopen = ({ type }) => resolve(type))),
          new Promise((resolve) => {
            peer.onicecandidate = ({ candidate }) => resolve(candidate?.candidate ?? 'no route');
            void peer.setLocalDescription();
          }),
        ]);
      },
      { url: listener.url, udp: listener.udp },
    );
    expect(outcomes).toEqual(['failed', 'error', 'no route']);
    const fromMain = await app.electron.evaluate(
      ({ net }, url) => net.fetch(url).catch(String),
      listener.url,
    );
    expect(fromMain).toContain('ERR_NAME_NOT_RESOLVED');
  });

  await listener.expectSilence();
  app.problems.splice(
    0,
    Infinity,
    ...app.problems.filter((text) => !/Content Security Policy|net::ERR_/.test(text)),
  );
});

test('ordinary use does not so much as attempt a request', async ({ app, player }) => {
  const file = join(app.userData, 'net-log.json');
  await app.launch([`--log-net-log=${file}`]);
  await player.newGame();
  await player.fire('A1');
  await player.resign();
  await player.press('Menu', 'Statistics');
  await app.quit();

  const log = readFileSync(file, 'utf8');
  expect(log).toContain('"events"');
  expect(log.match(/"(url|host)":"[^"]*"/g)).toBeNull();
});
