#!/usr/bin/env node
// See `Namespace.launcherOf`. The debuggers are relayed through pipes, so the namespace stays shut.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

const { LAUNCHER_NAMESPACE, LAUNCHER_PROGRAM } = process.env;

const PIPE_TO_PORT = `
  const socket = net.connect({ host: '127.0.0.1', port: process.argv[1], noDelay: true });
  process.stdin.pipe(socket).pipe(process.stdout);
  socket.on('error', () => {}).on('close', () => process.exit());
`;

const inside = (args, stdio) => spawn('nsenter', [LAUNCHER_NAMESPACE, ...args], { stdio });

/** Gives a port outside that leads to `port` inside. */
async function relay(port) {
  const server = createServer({ noDelay: true }, (socket) => {
    const far = inside([process.execPath, '--eval', PIPE_TO_PORT, port], 'pipe');
    // Either end may be killed at any moment.
    for (const stream of [socket, far.stdin]) stream.on('error', () => undefined);
    socket.pipe(far.stdin);
    far.stdout.pipe(socket);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

const app = inside([LAUNCHER_PROGRAM, ...process.argv.slice(2)], ['ignore', 'inherit', 'pipe']);
app.on('exit', (code) => process.exit(code ?? 1));
for await (const line of createInterface(app.stderr)) {
  const port = /listening on ws:\/\/127\.0\.0\.1:(\d+)/.exec(line)?.[1];
  console.error(port ? line.replace(`:${port}`, `:${await relay(port)}`) : line);
}
