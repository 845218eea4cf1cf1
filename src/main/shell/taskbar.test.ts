import { readFileSync } from 'node:fs';
import { app } from 'electron';
import { expect, onTestFinished, test, vi } from 'vitest';
import { setAppId } from './taskbar';

vi.mock('electron', () => ({ app: { setAppUserModelId: vi.fn() } }));

test('Windows is given the id that the installer puts on its shortcuts', () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  setAppId();
  const [, appId] = /appId: '(.+)'/.exec(
    readFileSync('scripts/packaging/builder-config.mjs', 'utf8'),
  );
  expect(app.setAppUserModelId).toHaveBeenCalledExactlyOnceWith(appId);
});
