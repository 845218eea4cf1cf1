import { writeFile } from 'node:fs/promises';
import { ok, type Result } from '../../core/result';
import { SerialQueue } from '../system/serial-queue';
import { saveFailure, writeAtomically } from './atomic-write';
import { askWhereToSave, type FileDialogDeps } from './dialogs';

async function saveText(file: string, content: () => Promise<string>): Promise<Result<string>> {
  const text = await content();
  return writeAtomically(file, async (partial, commit) => {
    await writeFile(partial, text, { flush: true });
    await commit();
    return ok(file);
  }).catch((error: unknown) => saveFailure(error, file));
}

/** Saves text files where the player chooses, one at a time. */
export class FileSaver {
  readonly #saves = new SerialQueue();
  #closed = false;

  constructor(private readonly memory: FileDialogDeps) {}

  /** Asks where to save, and only then makes the content. Returns the path, or null if cancelled. */
  async saveAs(name: string, content: () => Promise<string>): Promise<Result<string | null>> {
    const file = await askWhereToSave(this.memory, name);
    if (file === undefined || this.#closed) return ok(null);
    return this.#saves.run(() => saveText(file, content));
  }

  /** Lets a save under way finish, so that no partial file is left. One still asking is cancelled. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#saves.run(() => undefined);
  }
}
