import { writeFile } from 'node:fs/promises';
import { ok, type Result } from '../../core/result';
import { saveFailure, withDraft } from './atomic-write';
import { askWhereToSave, type FolderMemory } from './dialogs';

/** Asks where to save, and only then makes the content. Gives the path, or null if cancelled. */
export async function saveAs(
  memory: FolderMemory,
  name: string,
  content: () => Promise<string>,
): Promise<Result<string | null>> {
  const file = await askWhereToSave(memory, name);
  if (file === undefined) return ok(null);
  const text = await content();
  return withDraft(file, async (draft, publish) => {
    await writeFile(draft, text, { flush: true });
    await publish();
    return ok(file);
  }).catch((error: unknown) => saveFailure(error, file));
}
