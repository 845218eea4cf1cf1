import { utilityProcess } from 'electron';
import type { WorkerHost } from './running-worker';

/**
 * For long work on files, or work with large tables. Unlike a thread, a process can be ended in the
 * middle of a call to SQLite, gives all its memory back, and cannot take the app with it.
 */
export function inProcess(modulePath: string, name: string): WorkerHost {
  const child = utilityProcess.fork(modulePath, [], { serviceName: `Battleship ${name}` });
  // Until it has spawned, there is nothing to kill.
  const spawned = new Promise((resolve) => child.once('spawn', () => resolve(null)));
  return {
    port: child,
    ended: new Promise((resolve) =>
      child.once('exit', (code) => resolve(new Error(`The ${name} ended with code ${code}.`))),
    ),
    kill: () => void spawned.then(() => child.kill()),
  };
}
