// The real HTTP server, given streams in memory. No socket is opened.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Duplex } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { temporaryFile } from '../store/testing';
import { LIMITS } from './connection';
import { createPageServer } from './server';

function serve() {
  const folder = dirname(temporaryFile());
  writeFileSync(join(folder, 'large.woff2'), Buffer.alloc(1_000_000));
  const server = createPageServer(folder, vi.fn());

  function connect(remoteAddress: string, { reads = true } = {}) {
    const statuses: string[] = [];
    const socket = new Duplex({
      read: () => undefined,
      write(bytes, _, done) {
        statuses.push(...(String(bytes).match(/(?<=^HTTP\/1\.1 )\d+/) ?? []));
        if (reads) done();
      },
    });
    const ends = { remoteAddress, localAddress: '192.168.1.2', localPort: 5001 };
    server.emit('connection', Object.assign(socket, ends));
    onTestFinished(() => void socket.destroy());
    const get = (path) => socket.push(`GET ${path} HTTP/1.1\r\nHost: 192.168.1.2:5001\r\n\r\n`);
    return { socket, statuses, get };
  }
  return { server, connect };
}

test('a public address is turned away, and so is a device with too many sockets', async () => {
  const { connect } = serve();
  const isAdmitted = (address) => !connect(address).socket.destroyed;
  expect(isAdmitted('198.51.100.7')).toBe(false);
  const held = Array.from({ length: LIMITS.socketsPerDevice }, () => connect('192.168.1.9').socket);
  expect(held.filter(({ destroyed }) => destroyed)).toEqual([]);
  expect(['192.168.1.9', '192.168.1.10'].map(isAdmitted)).toEqual([false, true]);
  await once(held[0].destroy(), 'close');
  expect(isAdmitted('192.168.1.9')).toBe(true);
});

test('a socket is answered only so many times', async () => {
  const { get, statuses } = serve().connect('192.168.1.9');
  for (let count = 0; count <= LIMITS.requestsPerSocket; count++) get('/absent');
  await expect
    .poll(() => statuses)
    .toEqual([...Array(LIMITS.requestsPerSocket).fill('404'), '503']);
});

test('a download that is cut off leaves no file open', async () => {
  const { server, connect } = serve();
  let file;
  server.prependListener('request', (_, response) => response.on('pipe', (it) => (file = it)));
  const { get, statuses, socket } = connect('192.168.1.9', { reads: false });
  get('/large.woff2');
  await expect.poll(() => statuses).toEqual(['200']);
  expect(file.closed).toBe(false);
  socket.destroy();
  await expect.poll(() => file.closed).toBe(true);
});
