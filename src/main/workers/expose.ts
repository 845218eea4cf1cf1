// A worker's side of `RunningWorker`, the same in a thread as in a process.
import { parentPort } from 'node:worker_threads';
import { expose, transferHandlers, type Endpoint } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';

function parent(): Endpoint {
  if (parentPort) return nodeEndpoint(parentPort);
  const port = process.parentPort;
  return {
    postMessage: (message) => port.postMessage(message),
    addEventListener: (_, listener) => void port.on('message', listener as () => void),
    removeEventListener: (_, listener) => void port.off('message', listener as () => void),
  };
}

/** Comlink would drop an error's `code`, by which the caller tells one fault from another. */
function keepErrorCodes(): void {
  const thrown = transferHandlers.get('throw');
  if (!thrown) return;
  transferHandlers.set('throw', {
    ...thrown,
    serialize(wrapped) {
      const { message, name, stack, code } = (wrapped as { value: NodeJS.ErrnoException }).value;
      return [{ isError: true, value: { message, name, stack, code } }, []];
    },
  });
}

export function exposeApi(api: object): void {
  keepErrorCodes();
  expose(api, parent());
}

export const reportProgress = (progress: unknown): void => parent().postMessage({ progress });
