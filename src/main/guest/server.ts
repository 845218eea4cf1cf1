// The only sockets of a game with a phone: the page's files over HTTP, and a WebSocket beside them.
import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer, type WebSocket } from 'ws';
import { LIMITS, type Transport } from './connection';
import { isPrivate } from './networks';

const POLICY_VIOLATION = 1008;
/** Time for the reason why a connection is closed to reach the phone. */
const CLOSE_MS = 1000;

export interface PageServer {
  readonly port: number;
  close(): void;
}

export interface Endpoint {
  readonly address: string;
  /** 0 takes any that is free. */
  readonly port: number;
}

/** What the phone was told to ask for. Another site's name can be made to lead here too. */
const hostOf = ({ socket }: IncomingMessage): string =>
  `${socket.localAddress ?? ''}:${socket.localPort ?? ''}`;

const policyFor = (host: string): string =>
  `default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; connect-src 'self' ws://${host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;

function transportOf(socket: WebSocket): Transport {
  // `ws` has closed the socket by then, with a code that says why.
  socket.on('error', () => undefined);
  return {
    send(frame) {
      if (socket.bufferedAmount > LIMITS.unreadBytes) socket.terminate();
      else socket.send(frame);
    },
    close: (reason) => socket.close(POLICY_VIOLATION, reason),
    listen(onframe, onclose) {
      socket.on('message', (frame: Buffer) => onframe(frame)).on('close', onclose);
    },
  };
}

export function createPageServer(
  folder: string,
  onconnect: (transport: Transport) => void,
): Server {
  // It lists the folder now, and answers for nothing else.
  const files = sirv(folder, { gzip: true });
  const sockets = new Set<Socket>();
  const options = { noServer: true, maxPayload: LIMITS.frameBytes, closeTimeout: CLOSE_MS };
  const webSockets = new WebSocketServer(options);

  const server = createServer((request, response) => {
    const { headers, method, url = '' } = request;
    if (headers.host !== hostOf(request)) return void response.writeHead(403).end();
    if (method !== 'GET' && method !== 'HEAD') return void response.writeHead(405).end();
    // The assets are kept only compressed, and sirv throws at a range that runs backwards.
    Object.assign(headers, { 'accept-encoding': 'gzip', range: undefined });
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Cache-Control', url.startsWith('/assets/') ? 'max-age=86400' : 'no-store');
    response.setHeader('Content-Security-Policy', policyFor(hostOf(request)));
    // sirv leaves the file open if its download is cut off.
    response.on('pipe', (file) => response.on('close', () => file.destroy()));
    files(request, response);
  });
  server.maxConnections = LIMITS.sockets;
  server.maxRequestsPerSocket = LIMITS.requestsPerSocket;
  server.timeout = LIMITS.silenceMs;

  server.on('connection', (socket) => {
    const { remoteAddress } = socket;
    const others = [...sockets].filter((other) => other.remoteAddress === remoteAddress);
    if (!isPrivate(remoteAddress) || others.length >= LIMITS.socketsPerDevice) socket.destroy();
    else sockets.add(socket.on('close', () => sockets.delete(socket)));
  });
  server.on('upgrade', (request, socket, head) => {
    if (request.headers.origin === `http://${hostOf(request)}`)
      webSockets.handleUpgrade(request, socket, head, (it) => onconnect(transportOf(it)));
    else
      socket
        .on('error', () => undefined)
        .end('HTTP/1.1 403 Forbidden\r\n\r\n', () => socket.destroy());
  });
  return server;
}

export async function servePage(
  folder: string,
  { address, port }: Endpoint,
  onconnect: (transport: Transport) => void,
): Promise<PageServer> {
  const server = createPageServer(folder, onconnect);
  await once(server.listen(port, address), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close: () => server.close().closeAllConnections(),
  };
}
