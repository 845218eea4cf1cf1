import { basename } from 'node:path';
import { localDate } from '../../core/challenges/daily';
import { ok, refuse, type Result } from '../../core/result';
import { saveFailure, withDraft } from '../files/atomic-write';
import { askWhereToSave, askWhichToOpen } from '../files/dialogs';
import { tell } from '../ipc/serve';
import { logError } from '../shell/log';
import { faultOf } from '../store/faults';
import type { Stores } from '../store/stores';
import { inProcess } from '../workers/in-process';
import { RunningWorker } from '../workers/running-worker';
import type { Exported } from './export';
import type { Imported } from './import';
import type { Progress } from './progress';
import { checkSource } from './importable';
import type { TransferWorker } from './transfer-worker';
import workerPath from './transfer-worker?modulePath';

type Worker = RunningWorker<TransferWorker, Progress>;

const naming = <T>(file: string, result: Result<T>): Result<T> =>
  result.ok ? result : refuse(result.code, `${basename(file)}\n${result.message}`);

/** Imports and exports, one at a time. Each gives null if the player cancelled it. */
export class Transfers {
  /** The file to import, while the player is asked whose games it holds. */
  #chosen: string | undefined;
  /** Aborted to end the transfer under way, even one that is still asking where to save. */
  #underWay: AbortController | undefined;
  #storing = false;
  /** Resolves when no process is running, and no draft is left. */
  #tidy: Promise<unknown> = Promise.resolve();

  constructor(private readonly stores: Stores) {}

  /** Asks for a file to import, unless one was dropped. Gives its name. */
  choose(dropped?: string): Promise<Result<string | null>> {
    return this.#alone(async () => {
      this.#chosen = undefined;
      const file = dropped ?? (await askWhichToOpen(this.stores, 'Battleship exports', 'json'));
      if (file === undefined) return ok(null);
      if (file === '') return refuse('bad-file', 'Save the file to a folder first, then drop it.');
      const source = await checkSource(file);
      if (!source.ok) return naming(file, source);
      this.#chosen = file;
      return ok(basename(file));
    });
  }

  /** Imports the file that was chosen last. */
  import(someoneElses: boolean): Promise<Result<Imported | null>> {
    return this.#alone(async (signal) => {
      const file = this.#chosen;
      this.#chosen = undefined;
      if (file === undefined) return refuse('bad-request', 'No file has been chosen.');
      const job = { ...this.#job(file), someoneElses };
      const importing = this.#run('import', signal, async (worker) => {
        const staged = await worker.call<Result<Imported>>((api) => api.stageGames(job));
        signal.throwIfAborted();
        if (staged.ok) await this.#store(worker);
        return staged;
      });
      return naming(file, await this.#track(importing));
    });
  }

  /** Exports one finished game or, with no id, all of them. */
  export(id?: string): Promise<Result<Exported | null>> {
    return this.#alone(async (signal) => {
      const game = id === undefined ? undefined : this.stores.games.loadFinished(id);
      if (game?.ok === false) return game;
      if (!this.#mayHaveGames()) return refuse('no-such-game', 'No game is finished yet.');
      const subject = id ? `game ${id.slice(0, 8)}` : `games ${localDate(Date.now())}`;
      const file = await askWhereToSave(this.stores, `Battleship ${subject}.json`);
      if (file === undefined || signal.aborted) return ok(null);
      const saving = withDraft(file, async (draft, publish) => {
        const job = { ...this.#job(draft), id };
        const result = await this.#run('export', signal, (worker) =>
          worker.call<Result<Exported>>((api) => api.exportGames(job)),
        );
        if (!result.ok || !result.value) return result;
        await publish();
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
    await this.#tidy;
  }

  /** A damaged file may hold games beyond the first that cannot be read. */
  #mayHaveGames(): boolean {
    try {
      return this.stores.games.anyFinished();
    } catch (error) {
      if (faultOf(error, this.stores.database.name) === 'damaged') return true;
      throw error;
    }
  }

  async #store(worker: Worker): Promise<void> {
    this.#storing = true;
    tell('transferProgress', { stage: 'storing' });
    try {
      await this.stores.guard.lend(() => worker.finish((api) => api.storeGames()));
    } finally {
      this.#storing = false;
    }
    tell('historyChanged', null);
  }

  /** Gives `task` a process, which has ended by the time that this returns. */
  async #run<T>(
    name: string,
    signal: AbortSignal,
    task: (worker: Worker) => Promise<Result<T>>,
  ): Promise<Result<T | null>> {
    const host = inProcess(workerPath, name);
    const worker: Worker = new RunningWorker(host, (progress) =>
      tell('transferProgress', progress),
    );
    signal.addEventListener('abort', () => void worker.stop());
    tell('transferProgress', { stage: 'starting' });
    try {
      return await task(worker);
    } catch (error) {
      if (signal.aborted) return ok(null);
      await worker.stop();
      if (error !== (await host.ended)) throw error;
      logError(error);
      return refuse('failure', `The ${name} ended early: its process was stopped. Try again.`);
    } finally {
      await worker.stop();
      tell('transferProgress', null);
    }
  }

  #track<T>(work: Promise<T>): Promise<T> {
    this.#tidy = Promise.allSettled([work]);
    return work;
  }

  #job(file: string): { databaseFile: string; file: string; now: number } {
    return { databaseFile: this.stores.database.name, file, now: Date.now() };
  }

  async #alone<T>(work: (signal: AbortSignal) => Promise<Result<T>>): Promise<Result<T>> {
    if (this.#underWay) return refuse('bad-request', 'Another import or export is under way.');
    this.#underWay = new AbortController();
    try {
      return await work(this.#underWay.signal);
    } finally {
      this.#underWay = undefined;
    }
  }
}
