// Every address here is on loopback, and the installer gets none of this computer's settings.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { hasCommand } from './process.mjs';
import { windowsTar } from './unzip.mjs';

/** Holds one file, `version`. */
const ZIP = Buffer.from(
  'UEsDBAoAAAAAAIlRml3s7TyzBQAAAAUAAAAHAAAAdmVyc2lvbjkuOC43UEsBAh4DCgAAAAAAiVGaXeztPLMFAAAABQAAAAcAAAAAAAAAAQAAAKSBAAAAAHZlcnNpb25QSwUGAAAAAAEAAQA1AAAAKgAAAAAA',
  'base64',
);
const INSTALL = `
  import { installFromDownload } from '${new URL('download.mjs', import.meta.url)}';
  import { main } from '${new URL('process.mjs', import.meta.url)}';
  await main(() => installFromDownload(process.cwd()));`;
const isWindows = process.platform === 'win32';

let dir, servers;

// Under Wine 8, Node's `fetch` cannot connect even to loopback. Real Windows runs these.
const isWine = isWindows && 'WINEPREFIX' in process.env;

beforeEach(async () => {
  dir = await mkdtemp(join(tmpdir(), 'battleship-'));
  servers = [];
  const name = `electron-v9.8.7-${process.platform}-x64.zip`;
  const sum = createHash('sha256').update(ZIP).digest('hex');
  await writeFile(join(dir, 'package.json'), '{ "version": "9.8.7" }');
  await writeFile(join(dir, 'checksums.json'), JSON.stringify({ [name]: sum }));
  await writeFile(join(dir, 'install.mjs'), INSTALL);
});

afterEach(async () => {
  for (const server of servers) server.close();
  await rm(dir, { recursive: true });
});

async function listen(server) {
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `127.0.0.1:${server.address().port}`;
}

const mirror = async (answer = (reply) => reply.end(ZIP)) =>
  `http://${await listen(createServer((_, reply) => answer(reply)))}`;

async function install(settings, flags = []) {
  const { PATH, SystemRoot, TEMP } = process.env;
  const own = { ELECTRON_INSTALL_ARCH: 'x64', electron_config_cache: join(dir, 'cache') };
  const env = { PATH, SystemRoot, TEMP, ELECTRON_RUN_AS_NODE: '1', ...own, ...settings };
  expect(new URL(env.ELECTRON_MIRROR).hostname).toBe('127.0.0.1');
  const [error, stdout, stderr] = await new Promise((done) =>
    execFile(process.execPath, [...flags, 'install.mjs'], { cwd: dir, env }, (...all) => done(all)),
  );
  expect(stdout).toBe('');
  expect(stderr).not.toMatch(/^\s+at |secret/m);
  expect(existsSync(join(dir, 'path.txt')), stderr).toBe(!error);
  if (!error) expect(await readFile(join(dir, 'dist/version'), 'utf8')).toBe('9.8.7');
  return `${stderr}${error ? 'failed' : 'installed'}`;
}

describe.skipIf(isWine)('fetching Electron', () => {
  test('says what it fetches, shows progress and unpacks', async () => {
    expect(await install({ ELECTRON_MIRROR: await mirror() })).toMatch(
      /^battleship: Fetching Electron 9.8.7.* from 127.*\n {2}100% of 1 MB\n[^]*installed$/,
    );
  });

  test.each([
    ['answered 404.*ELECTRON_MIRROR', (reply) => reply.writeHead(404).end()],
    ['does not match its checksum', (reply) => reply.end('Sign in to use this network')],
    ['broke off', (reply) => reply.write('PK', () => reply.socket.end())],
    ['cannot be reached.*HTTPS_PROXY', (reply) => reply.destroy()],
  ])('a failure is told: %s', async (words, answer) => {
    expect(await install({ ELECTRON_MIRROR: await mirror(answer) })).toMatch(new RegExp(words));
  });

  test('fetches through a proxy that was typed without its scheme', async () => {
    const ELECTRON_MIRROR = await mirror();
    let uses = 0;
    const proxy = createServer().on('connect', (_, client) => {
      uses++;
      const target = connect(new URL(ELECTRON_MIRROR).port, '127.0.0.1');
      client.write('HTTP/1.1 200 OK\r\n\r\n');
      for (const end of [client, target]) end.on('error', () => end.destroy());
      client.pipe(target).pipe(client);
    });
    expect(await install({ ELECTRON_MIRROR, HTTP_PROXY: await listen(proxy) })).toMatch(
      /installed$/,
    );
    expect(uses).toBe(1);
  });

  test.each([
    ['HTTPS_PROXY', 407, 'wants a name and password'],
    ['npm_config_https_proxy', 403, 'refused to reach'],
  ])('%s is used, and its %i explained', async (name, status, words) => {
    const ELECTRON_MIRROR = (await mirror()).replace('http', 'https');
    const proxy = createServer().on('connect', (_, client) =>
      client.on('error', () => client.destroy()).end(`HTTP/1.1 ${status} No\r\n\r\n`),
    );
    const address = `http://me:secret@${await listen(proxy)}`;
    expect(await install({ ELECTRON_MIRROR, [name]: address })).toContain(words);
  });

  test('a proxy that cannot be used is not gone round', async () => {
    const settings = { ELECTRON_MIRROR: await mirror(), HTTP_PROXY: 'ftp://me:secret@127.0.0.1' };
    expect(await install(settings)).toMatch(/address cannot be used.*\nfailed$/);
  });

  test.runIf(isWindows ? existsSync(windowsTar) : hasCommand('unzip'))(
    "the system's tool unpacks where the addon is blocked",
    async () => {
      const said = await install({ ELECTRON_MIRROR: await mirror() }, ['--no-addons']);
      expect(said).toMatch(/installed$/);
    },
  );

  test.skipIf(isWindows && existsSync(windowsTar))('with neither, the cause is named', async () => {
    const said = await install({ ELECTRON_MIRROR: await mirror(), PATH: dir }, ['--no-addons']);
    expect(said).toMatch(/blocks Electron's unzip addon.*\nfailed$/);
  });
});
