import { basename } from 'node:path';
import { localDate } from '../../contract/local-date';
import type {
  ExportSummary,
  ImportSummary,
  TransferKind,
  TransferProgress,
} from '../../contract/transfer';
import { ok, refuse, type Result } from '../../core/result';
import { translate } from '../../locales/translate';
import { saveFailure, writeAtomically } from '../files/atomic-write';
import { askWhereToSave, askWhichToOpen } from '../files/dialogs';
import { emit } from '../ipc/handlers';
import { logError } from '../system/log';
import { faultOf } from '../store/faults';
import { PuzzleStore } from '../store/puzzles/store';
import type { Stores } from '../store/stores';
import { inProcess } from '../workers/in-process';
import { RunningWorker } from '../workers/running-worker';
import { checkImportable } from './importable';
import type { TransferWorker } from './transfer-worker';
import workerPath from './transfer-worker?modulePath';

type Worker = RunningWorker<TransferWorker, TransferProgress>;

const inFile = <T>(file: string, result: Result<T>): Result<T> =>
  result.ok ? result : refuse('in-file', { name: basename(file), cause: result });

const suggestedName = (id: string | undefined): string =>
  id
    ? translate('transfer.file-name-one', { id: id.slice(0, 8) })
    : translate('transfer.file-name-all', { date: localDate(Date.now()) });

/** Imports and exports, one at a time. Each gives null if the player cancelled it. */
export class Transfers {
  /** The file to import, while the player is asked whose games it holds. */
  #chosen: string | undefined;
  /** Aborted to end the transfer under way, even one that is still asking where to save. */
  #underWay: AbortController | undefined;
  #storing = false;
  /** Resolves when no process is running, and no partial file is left. */
  #idle: Promise<unknown> = Promise.resolve();

  constructor(private readonly stores: Stores) {}

  /** Asks for a file to import, unless one was dropped. Returns its name. */
  choose(dropped?: string): Promise<Result<string | null>> {
    return this.#exclusive(async () => {
      this.#chosen = undefined;
      const file =
        dropped ?? (await askWhichToOpen(this.stores, translate('transfer.file-kind'), 'json'));
      if (file === undefined) return ok(null);
      if (file === '') return refuse('dropped-not-on-disk');
      const size = await checkImportable(file);
      if (!size.ok) return inFile(file, size);
      this.#chosen = file;
      return ok(basename(file));
    });
  }

  /** Imports the file that was chosen last. */
  import(someoneElses: boolean): Promise<Result<ImportSummary | null>> {
    return this.#exclusive(async (signal) => {
      const file = this.#chosen;
      this.#chosen = undefined;
      if (file === undefined) return refuse('bad-request', { detail: 'no file chosen' });
      const job = { ...this.#job(file), someoneElses };
      const importing = this.#run('import', signal, async (worker) => {
        const staged = await worker.call<Result<ImportSummary>>((api) => api.stageGames(job));
        signal.throwIfAborted();
        if (staged.ok) await this.#store(worker);
        return staged;
      });
      return inFile(file, await this.#track(importing));
    });
  }

  /** Exports one finished game or, with no id, all of them. */
  export(id?: string): Promise<Result<ExportSummary | null>> {
    return this.#exclusive(async (signal) => {
      const game = id === undefined ? undefined : this.stores.games.loadToShow(id);
      if (game?.ok === false) return game;
      if (!this.#mayHaveAny()) return refuse('no-finished-games');
      const file = await askWhereToSave(this.stores, `${suggestedName(id)}.json`);
      if (file === undefined || signal.aborted) return ok(null);
      const saving = writeAtomically(file, async (partial, commit) => {
        const job = { ...this.#job(partial), id };
        const result = await this.#run('export', signal, (worker) =>
          worker.call<Result<ExportSummary>>((api) => api.exportGames(job)),
        );
        if (!result.ok || !result.value) return result;
        await commit();
        return ok({ ...result.value, file });
      });
      return this.#track(saving).catch((error: unknown) => saveFailure(error, file));
    });
  }

  /** Too late once an import is storing, since the player could not be told which came first. */
  cancel(): void {
    if (!this.#storing) this.#underWay?.abort();
  }

  /** An import that is storing ends with all its games stored, or none. */
  async close(): Promise<void> {
    this.#underWay?.abort();
    await this.#idle;
  }

  /** A damaged file may hold games beyond the first that cannot be read. */
  #mayHaveAny(): boolean {
    try {
      return this.stores.games.anyFinished() || new PuzzleStore(this.stores.database).anySolved();
    } catch (error) {
      if (faultOf(error, this.stores.database.name) === 'damaged') return true;
      throw error;
    }
  }

  async #store(worker: Worker): Promise<void> {
    this.#storing = true;
    emit('transferProgress', { stage: 'storing' });
    try {
      await this.stores.guard.withExternalWriter(() => worker.finish((api) => api.storeGames()));
    } finally {
      this.#storing = false;
    }
    emit('historyChanged', null);
  }

  /** Returns `task` a process, which has ended by the time that this returns. */
  async #run<T>(
    kind: TransferKind,
    signal: AbortSignal,
    task: (worker: Worker) => Promise<Result<T>>,
  ): Promise<Result<T | null>> {
    const host = inProcess(workerPath, kind);
    const worker: Worker = new RunningWorker(host, (progress) =>
      emit('transferProgress', progress),
    );
    signal.addEventListener('abort', () => void worker.stop());
    emit('transferProgress', { stage: 'starting' });
    try {
      return await task(worker);
    } catch (error) {
      if (signal.aborted) return ok(null);
      await worker.stop();
      if (error !== (await host.ended)) throw error;
      logError(error);
      return refuse('transfer-ended-early', { kind });
    } finally {
      await worker.stop();
      emit('transferProgress', null);
    }
  }

  #track<T>(work: Promise<T>): Promise<T> {
    this.#idle = Promise.allSettled([work]);
    return work;
  }

  #job(file: string): { databaseFile: string; file: string } {
    return { databaseFile: this.stores.database.name, file };
  }

  async #exclusive<T>(work: (signal: AbortSignal) => Promise<Result<T>>): Promise<Result<T>> {
    if (this.#underWay) return refuse('transfer-under-way');
    this.#underWay = new AbortController();
    try {
      return await work(this.#underWay.signal);
    } finally {
      this.#underWay = undefined;
    }
  }
}
