import type { Result } from '../../main/engine/result';
import type { Progress } from '../../main/transfer/progress';
import { api } from '../api';
import { exportReport, importReport, type Report } from './reports';

/** The import or export under way, and then what came of it. */
class Transfer {
  progress = $state.raw<Progress | null>(null);
  report = $state.raw<Report | null>(null);
  doing = $state('Moving games');
  #waiting = false;

  /** Asks for a file, unless one was dropped. */
  import(dropped?: File): Promise<void> {
    const request = (): ReturnType<typeof api.importGames> =>
      dropped ? api.importDropped(dropped) : api.importGames();
    return this.#run('Importing games', 'Nothing was imported', request, importReport);
  }

  /** Exports one finished game or, with no id, all of them. */
  export(id?: string): Promise<void> {
    const request = (): ReturnType<typeof api.exportGames> => api.exportGames({ id });
    return this.#run('Exporting games', 'Nothing was exported', request, exportReport);
  }

  /** The dialog stays up until the report comes, unless this page was reloaded and awaits none. */
  follow(progress: Progress | null): void {
    if (progress || !this.#waiting) this.progress = progress;
  }

  async #run<T>(
    doing: string,
    failure: string,
    request: () => Promise<Result<T | null>>,
    describe: (value: T) => Report,
  ): Promise<void> {
    if (this.#waiting) return;
    this.#waiting = true;
    this.doing = doing;
    this.report = null;
    const result = await request();
    this.#waiting = false;
    this.progress = null;
    if (!result.ok) this.report = { title: failure, lines: result.message.split('\n') };
    else if (result.value !== null) this.report = describe(result.value);
  }
}

export const transfer = new Transfer();
