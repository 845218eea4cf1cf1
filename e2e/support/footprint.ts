// What a running app has opened and loaded, as Linux and the debuggers see it.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from './app.ts';

const PROTOCOLS = ['tcp', 'tcp6', 'udp', 'udp6'];

/** A process or a descriptor may go between being listed and being read. */
function unlessGone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

const descriptorsOf = (pid: number): (string | undefined)[] =>
  (unlessGone(() => readdirSync(`/proc/${pid}/fd`)) ?? []).map((fd) =>
    unlessGone(() => readlinkSync(`/proc/${pid}/fd/${fd}`)),
  );

/** The protocol of each internet socket in any of its processes, but for the two debuggers'. */
export async function socketsOf(app: App): Promise<string[]> {
  const { main, pids, inspector } = await app.electron.evaluate(({ app }) => ({
    main: process.pid,
    pids: app.getAppMetrics().map(({ pid }) => pid),
    inspector: process.getBuiltinModule('node:inspector').url() ?? '',
  }));
  const devTools = readFileSync(join(app.userData, 'DevToolsActivePort'), 'utf8');
  const debuggers = [new URL(inspector).port, devTools].map((port) => parseInt(port));
  const held = new Set(pids.flatMap(descriptorsOf));
  return PROTOCOLS.flatMap((protocol) => {
    const table = unlessGone(() => readFileSync(`/proc/${main}/net/${protocol}`, 'utf8')) ?? '';
    return table.split('\n').flatMap((line) => {
      const [, local = '', , , , , , , , inode] = line.trim().split(/ +/);
      const isDebugger = protocol === 'tcp' && debuggers.includes(parseInt(local.slice(-4), 16));
      return held.has(`socket:[${inode}]`) && !isDebugger ? protocol : [];
    });
  });
}

/** Which of `names` are among the files mapped into the main process. */
export async function nativeModulesOf(app: App, names: readonly string[]): Promise<string[]> {
  const pid = await app.electron.evaluate(() => process.pid);
  const maps = readFileSync(`/proc/${pid}/maps`, 'utf8');
  return names.filter((name) => maps.includes(name));
}

/** Which of `words` are in a file that the main process has run, however it was bundled. */
export async function wordsInMain(app: App, words: readonly string[]): Promise<string[]> {
  const urls = await app.electron.evaluate(() => {
    const session = new (process.getBuiltinModule('node:inspector').Session)();
    const urls: string[] = [];
    session.connect();
    session.on('Debugger.scriptParsed', ({ params }) => urls.push(params.url));
    session.post('Debugger.enable');
    session.disconnect();
    return urls.filter((url) => url.startsWith('file:') && url.includes('/out/main/'));
  });
  const sources = urls.map((url) => readFileSync(new URL(url), 'utf8'));
  return words.filter((word) => sources.some((source) => source.includes(word)));
}

/** The same of the page's modules. */
export async function wordsInPage({ page }: App, words: readonly string[]): Promise<string[]> {
  const session = await page.context().newCDPSession(page);
  const ids: string[] = [];
  session.on('Debugger.scriptParsed', ({ scriptId, isModule }) => isModule && ids.push(scriptId));
  await session.send('Debugger.enable');
  const scripts = await Promise.all(
    ids.map((scriptId) => session.send('Debugger.getScriptSource', { scriptId })),
  );
  await session.detach();
  return words.filter((word) => scripts.some(({ scriptSource }) => scriptSource.includes(word)));
}
