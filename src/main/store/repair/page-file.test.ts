import * as fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { backUp, listBackups } from '../backups';
import { SettingsStore } from '../settings';
import { connect, sampleFile, temporaryFile } from '../testing';
import { PAGE_BYTES, PageFile } from './page-file';
import { repairInto } from './repair';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return { ...real, readSync: vi.fn(real.readSync) };
});
const { readSync } = await vi.importActual<typeof fs>('node:fs');

/** As on Linux, a read stops short of the bad byte, and fails if it starts there. */
function makeUnreadable(path: string, bad: number): void {
  onTestFinished(() => void vi.mocked(fs.readSync).mockReset());
  vi.mocked(fs.readSync).mockImplementation((descriptor, bytes, start, length, at) => {
    const meets = fs.fstatSync(descriptor).ino === fs.statSync(path).ino && at <= bad;
    if (meets && at === bad) throw Object.assign(new Error('i/o error'), { code: 'EIO' });
    return readSync(descriptor, bytes, start, meets ? Math.min(length, bad - at) : length, at);
  });
}

const repair = (file: string) => repairInto(temporaryFile(), file, vi.fn());

test.each(['file', 'backup'])('a bad sector in the %s costs only its page', async (where) => {
  const file = sampleFile();
  const { kept } = await repair(file);
  if (where === 'backup') {
    await backUp(file, 1);
    fs.rmSync(file);
  }
  // The second page is the root of the games, which holds none of them.
  makeUnreadable(listBackups(file)[0]?.path ?? file, PAGE_BYTES + 512);
  expect(await repair(file)).toMatchObject({ kept, lost: 0 });
});

test.each([0, 512])('a bad sector at byte %i of the -wal is known to cut commits off', (bad) => {
  const live = connect(sampleFile());
  new SettingsStore(live).write({ volume: 1 });
  const file = temporaryFile();
  for (const suffix of ['', '-wal']) fs.copyFileSync(live.name + suffix, file + suffix);
  makeUnreadable(`${file}-wal`, bad);
  const pages = new PageFile(file);
  pages.close();
  expect(pages.lacksCommits).toBe(true);
});
