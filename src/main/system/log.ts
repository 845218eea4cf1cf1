import { join } from 'node:path';
import { app } from 'electron';
import type Log from 'electron-log/node';

export const logFile = (): string => join(app.getPath('userData'), 'battleship.log');

export function logError(error: unknown): void {
  // Loaded here to keep it out of every launch; `import()` would be too late for a fatal error.
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  const log = require('electron-log/node') as typeof Log;
  log.transports.file.resolvePathFn = logFile;
  log.error(error);
}
