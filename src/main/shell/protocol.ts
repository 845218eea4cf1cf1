// Serves the renderer from the app's own protocol, so that no page has the powers of file://.
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, type ProtocolResponse } from 'electron';

const SCHEME = 'battleship';
const HOST = 'app';
const RENDERER_FOLDER = join(import.meta.dirname, '../renderer');

const developmentServer = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const APP_URL = `${developmentServer ?? `${SCHEME}://${HOST}`}/`;

export const isAppUrl = (url: string): boolean => url.startsWith(APP_URL);

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** The only kinds of file that are served. */
const CONTENT_TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
  ['.woff2', 'font/woff2'],
]);

async function respond(url: string): Promise<ProtocolResponse> {
  // Parsing resolves every "..", and the path is never decoded, so it stays inside the folder.
  const { host, pathname } = new URL(url);
  const file = join(RENDERER_FOLDER, pathname === '/' ? 'index.html' : pathname);
  const type = host === HOST && CONTENT_TYPES.get(extname(file));
  const body = type && (await readFile(file).catch(() => undefined));
  if (!body) return { statusCode: 404, data: Buffer.alloc(0) };
  return {
    data: body,
    mimeType: type,
    headers: {
      'X-Content-Type-Options': 'nosniff',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
    },
  };
}

/** Must run before the app is ready. */
export function serveRenderer(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
  app.once('ready', () =>
    // Its successor, `handle`, loads the whole of Node's `fetch`: a tenth of a launch.
    // eslint-disable-next-line @typescript-eslint/no-deprecated
    protocol.registerBufferProtocol(SCHEME, ({ url }, reply) => void respond(url).then(reply)),
  );
}
