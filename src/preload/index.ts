import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';
import { OPERATIONS_FLAG } from '../contract/preload-flag';

const operations =
  process.argv
    .find((argument) => argument.startsWith(OPERATIONS_FLAG))
    ?.slice(OPERATIONS_FLAG.length)
    .split(',') ?? [];

contextBridge.exposeInMainWorld('battleship', {
  ...Object.fromEntries(
    operations.map((name) => [name, (request: unknown) => ipcRenderer.invoke(name, request)]),
  ),
  // Only a file that the player handed to the page has a path. Anything else is a bad request.
  chooseDropped: (file: unknown) =>
    ipcRenderer.invoke(
      'chooseDropped',
      file instanceof File ? { path: webUtils.getPathForFile(file) } : null,
    ),
  on(name: string, listener: (payload: unknown) => void) {
    const forward = (_: IpcRendererEvent, payload: unknown): void => listener(payload);
    ipcRenderer.on(name, forward);
    return () => void ipcRenderer.off(name, forward);
  },
});
