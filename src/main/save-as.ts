import { writeFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { BaseWindow, dialog } from 'electron';
import { ok, type Result } from './engine/result';

/** Asks where to save, and only then makes the content. Gives the path, or null if cancelled. */
export async function saveAs(
  name: string,
  content: () => Parameters<typeof writeFile>[1],
): Promise<Result<string | null>> {
  const [window] = BaseWindow.getAllWindows();
  if (!window) return ok(null);
  const extension = extname(name).slice(1);
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: name,
    filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
  });
  if (canceled) return ok(null);
  await writeFile(filePath, content());
  return ok(filePath);
}
