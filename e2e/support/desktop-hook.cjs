// Loaded into the main process ahead of the app. It stands in for what a test cannot reach:
// native dialogs, and waits of a minute or more.
// eslint-disable-next-line @typescript-eslint/no-require-imports
const { dialog } = require('electron');

const desktop = (globalThis.desktop = { dialogs: [], waits: new Map() });

dialog.showMessageBox = (...args) =>
  new Promise((resolve) => desktop.dialogs.push({ ...args.at(-1), resolve }));
dialog.showSaveDialog = async () => ({ canceled: true, filePath: '' });
dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] });

const { setTimeout, clearTimeout } = globalThis;
globalThis.setTimeout = (callback, delay, ...args) => {
  const timer = setTimeout(callback, delay, ...args);
  if (delay >= 60_000) desktop.waits.set(timer, callback);
  return timer;
};
globalThis.clearTimeout = (timer) => {
  desktop.waits.delete(timer);
  clearTimeout(timer);
};
