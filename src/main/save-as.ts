import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { BaseWindow, dialog } from 'electron';
import { withDraft } from './draft';
import { ok, type Result } from './engine/result';
import type { Stores } from './store/stores';

/** Gives the chosen path, unless the player cancelled. */
export async function askWhereToSave(name: string): Promise<string | undefined> {
  const [window] = BaseWindow.getAllWindows();
  if (!window) return undefined;
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: name,
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  return canceled ? undefined : filePath;
}

/** Asks where to save, and only then makes the content. Gives the path, or null if cancelled. */
export async function saveAs(
  _stores: Pick<Stores, 'settings' | 'guard'>,
  name: string,
  content: () => Promise<string>,
): Promise<Result<string | null>> {
  const file = await askWhereToSave(name);
  if (file === undefined) return ok(null);
  await withDraft(file, async (draft, publish) => {
    await writeFile(draft, await content(), { flush: true });
    await publish();
  });
  return ok(file);
}
