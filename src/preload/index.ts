import { contextBridge, ipcRenderer, type IpcRendererEvent } from 'electron';
import { OPERATIONS_FLAG } from './flags';

const operations =
  process.argv
    .find((argument) => argument.startsWith(OPERATIONS_FLAG))
    ?.slice(OPERATIONS_FLAG.length)
    .split(',') ?? [];

contextBridge.exposeInMainWorld('battleship', {
  ...Object.fromEntries(
    operations.map((name) => [name, (request: unknown) => ipcRenderer.invoke(name, request)]),
  ),
  on(name: string, listener: (payload: unknown) => void) {
    const forward = (_: IpcRendererEvent, payload: unknown): void => listener(payload);
    ipcRenderer.on(name, forward);
    return () => void ipcRenderer.off(name, forward);
  },
});
