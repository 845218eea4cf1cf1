import { join } from 'node:path';
import { app } from 'electron';
import log from 'electron-log/node';

export const logFile = (): string => join(app.getPath('userData'), 'battleship.log');

log.transports.file.resolvePathFn = logFile;

export const logError = (error: unknown): void => log.error(error);
