import type { Dial } from './host-link';

const PROBE_MS = 1500;

/**
 * A WebSocket to the computer that served the page. Browsers hold one back for longer after each
 * that fails, so it is opened only once a plain request has got through.
 */
export const dial: Dial = (onframe, onclose) => {
  const hungUp = new AbortController();
  const { signal } = hungUp;
  let socket: WebSocket | undefined;

  function open(): void {
    if (signal.aborted) return;
    socket = Object.assign(new WebSocket(`ws://${location.host}/`), { binaryType: 'arraybuffer' });
    socket.addEventListener('message', ({ data }) => onframe(new Uint8Array(data as ArrayBuffer)), {
      signal,
    });
    socket.addEventListener('close', ({ reason }) => onclose(reason), { signal });
  }

  fetch('/', { method: 'HEAD', signal: AbortSignal.timeout(PROBE_MS) }).then(
    open,
    () => signal.aborted || onclose(''),
  );
  return {
    send: (frame) => socket?.readyState === WebSocket.OPEN && socket.send(frame),
    close() {
      hungUp.abort();
      socket?.close();
    },
  };
};
