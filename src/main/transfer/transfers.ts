import { basename } from 'node:path';
import { BaseWindow, dialog } from 'electron';
import { localDate } from '../challenges/daily';
import { withDraft } from '../draft';
import { ok, refuse, type Result } from '../engine/result';
import { tell } from '../ipc';
import { askWhereToSave } from '../save-as';
import type { GameStore } from '../store/games';
import type { Exported } from './export';
import type { Imported } from './import';
import { Runner } from './runner';

async function askWhichToOpen(): Promise<string | undefined> {
  const [window] = BaseWindow.getAllWindows();
  if (!window) return undefined;
  const { filePaths } = await dialog.showOpenDialog(window, {
    properties: ['openFile'],
    filters: [
      { name: 'Battleship exports', extensions: ['json'] },
      { name: 'All files', extensions: ['*'] },
    ],
  });
  return filePaths[0];
}

/** Imports and exports, one at a time. Each gives null if the player cancelled it. */
export class Transfers {
  readonly runner = new Runner();
  #busy = false;

  constructor(
    private readonly databaseFile: string,
    private readonly games: GameStore,
  ) {}

  /** Asks for a file, unless one was dropped. */
  import(dropped?: string): Promise<Result<Imported | null>> {
    return this.#alone(async () => {
      const file = dropped ?? (await askWhichToOpen());
      if (file === undefined) return ok(null);
      if (file === '') return refuse('bad-file', 'Save the file to a folder first, then drop it.');
      const result = await this.runner.run<Imported>({ kind: 'import', ...this.#job(file) });
      tell('historyChanged', null);
      return result.ok ? result : refuse(result.code, `${basename(file)}\n${result.message}`);
    });
  }

  /** Exports one finished game or, with no id, all of them. */
  export(id?: string): Promise<Result<Exported | null>> {
    return this.#alone(async () => {
      const game = id === undefined ? undefined : this.games.loadFinished(id);
      if (game?.ok === false) return game;
      if (!this.games.anyFinished()) return refuse('no-such-game', 'No game is finished yet.');
      const subject = id ? `game ${id.slice(0, 8)}` : `games ${localDate(Date.now())}`;
      const file = await askWhereToSave(`Battleship ${subject}.json`);
      return file === undefined ? ok(null) : this.#write(file, id);
    });
  }

  #write(file: string, id?: string): Promise<Result<Exported | null>> {
    return withDraft(file, async (draft, publish) => {
      const result = await this.runner.run<Exported>({ kind: 'export', id, ...this.#job(draft) });
      if (!result.ok || !result.value) return result;
      await publish();
      return ok({ ...result.value, file });
    });
  }

  #job(file: string): { databaseFile: string; file: string; now: number } {
    return { databaseFile: this.databaseFile, file, now: Date.now() };
  }

  async #alone<T>(work: () => Promise<Result<T>>): Promise<Result<T>> {
    if (this.#busy) return refuse('bad-request', 'Another import or export is under way.');
    this.#busy = true;
    try {
      return await work();
    } finally {
      this.#busy = false;
    }
  }
}
