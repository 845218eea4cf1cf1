import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dialog } from 'electron';
import { expect, it, onTestFinished, vi } from 'vitest';
import type { Result } from '../../core/result';
import { translateRefusal } from '../../locales/translate';
import { createStores } from '../store/stores';
import { connect, temporaryFile } from '../store/testing';
import { FileSaver } from './save-as';
import { saveFailure } from './atomic-write';

vi.mock('electron', () => ({ BaseWindow: { getAllWindows: () => [{}] }, dialog: {} }));
vi.mock('../system/log', () => ({ logError: vi.fn() }));

const wordsOf = (result: Result<unknown>) => (result.ok ? undefined : translateRefusal(result));

function arrange(button = 'Replace') {
  const folder = dirname(temporaryFile());
  const stores = createStores(connect(), vi.fn());
  dialog.showMessageBox = vi.fn(async (_, { buttons }) => ({ response: buttons.indexOf(button) }));
  const saver = new FileSaver(stores);
  const save = (typed: string, text = async () => 'new') => {
    dialog.showSaveDialog = vi.fn(async () => ({ canceled: false, filePath: join(folder, typed) }));
    return saver.saveAs('games.json', text);
  };
  const file = join(folder, 'mine.json');
  return { folder, file, stores, saver, save, content: () => readFileSync(file, 'utf8') };
}

it('adds a missing extension, and reopens in the last folder', async () => {
  const { folder, save } = arrange();
  for (const typed of ['a', 'b.', 'c.2026', 'd.JSON']) await save(typed);
  expect(readdirSync(folder)).toEqual(['a.json', 'b.json', 'c.2026.json', 'd.JSON']);
  expect(dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe(join(folder, 'games.json'));
  expect(dialog.showMessageBox).not.toHaveBeenCalled();
});

it.each([
  ['linux', 'mine.json', 1],
  ['linux', 'mine', 1],
  ['win32', 'mine.json', 0],
  ['darwin', 'mine.json', 0],
  ['darwin', 'mine', 1],
])('on %s, saving over a file as %s adds %i questions', async (platform, typed, questions) => {
  const { file, save, content } = arrange();
  writeFileSync(file, 'old');
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  await save(typed).finally(() => Object.defineProperty(process, 'platform', { value: real }));
  expect(dialog.showMessageBox).toHaveBeenCalledTimes(questions);
  expect(content()).toBe('new');
});

it('keeps a file that the player will not replace', async () => {
  const { file, save, content } = arrange('Cancel');
  writeFileSync(file, 'old');
  expect(await save('mine')).toEqual({ ok: true, value: null });
  expect(content()).toBe('old');
});

it('saves though the folder cannot be remembered', async () => {
  const { stores, save, content } = arrange();
  stores.database.exec('DROP TABLE settings');
  await save('mine');
  expect(content()).toBe('new');
});

it('outlasts a program that has the file open for a moment', async () => {
  const { file, save, content } = arrange();
  const held = openSync(file, 'w');
  const released = new Promise((resolve) => setTimeout(() => resolve(closeSync(held)), 300));
  await Promise.all([save('mine'), released]);
  expect(content()).toBe('new');
});

it('replaces a file that stays open or, on Windows, says why not', async () => {
  const { folder, file, save, content } = arrange();
  writeFileSync(file, 'old');
  const held = openSync(file, 'r');
  onTestFinished(() => closeSync(held));
  const message = wordsOf(await save('mine'));
  expect([message, content()]).toEqual(
    process.platform === 'win32'
      ? [expect.stringContaining('mine.json is open in another program'), 'old']
      : [undefined, 'new'],
  );
  expect(readdirSync(folder)).toEqual(['mine.json']);
});

it('closing waits for a save under way, and so leaves no partial file', async () => {
  const { folder, saver, save, content } = arrange();
  const asked = Promise.withResolvers();
  void save('mine', async () => (asked.resolve(), 'new'));
  await asked.promise;
  await saver.close();
  expect([readdirSync(folder), content()]).toEqual([['mine.json'], 'new']);
});

it('closing cancels a save that is still asking where', async () => {
  const { folder, saver, save } = arrange();
  const saving = save('mine');
  await saver.close();
  expect(await saving).toEqual({ ok: true, value: null });
  expect(readdirSync(folder)).toEqual([]);
});

it('names a folder that has gone, and leaves one that is in the way', async () => {
  const { folder, file, save } = arrange();
  expect(wordsOf(await save('gone/mine'))).toContain(`${join(folder, 'gone')} no longer exists`);
  mkdirSync(file);
  expect(wordsOf(await save('mine'))).toMatch(/^mine\.json is /);
  expect(readdirSync(folder)).toEqual(['mine.json']);
});

it.each([
  ['EACCES', 'You are not allowed to save a.json in /usr.'],
  ['EROFS', 'You are not allowed to save a.json in /usr.'],
  ['ENOSPC', 'There is no room for a.json in /usr.'],
])('puts %s in plain words', (code, words) => {
  expect(wordsOf(saveFailure(Object.assign(new Error(), { code }), '/usr/a.json'))).toContain(
    words,
  );
});
