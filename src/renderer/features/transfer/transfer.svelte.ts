import type { Result } from '../../../core/result';
import type { Progress } from '../../../main/transfer/progress';
import { api } from '../../app/api';
import { exportReport, importReport, type Report } from './reports';

const TITLES = {
  import: { doing: 'Importing games', failure: 'Nothing was imported' },
  export: { doing: 'Exporting games', failure: 'Nothing was exported' },
};

/** The import or export under way, and then what came of it. */
class Transfer {
  progress = $state.raw<Progress | null>(null);
  report = $state.raw<Report | null>(null);
  /** The name of the file to import, while the player is asked whose games it holds. */
  question = $state<string | null>(null);
  doing = $state('Moving games');
  #waiting = false;

  /** Asks for a file, unless one was dropped, and then whose games it holds. */
  async import(dropped?: File): Promise<void> {
    const name = await this.#run('import', () =>
      dropped ? api.chooseDropped(dropped) : api.chooseImport(),
    );
    if (name !== null) this.question = name;
  }

  async answer(someoneElses: boolean): Promise<void> {
    if (this.question === null) return;
    this.progress = { stage: 'starting' };
    const imported = await this.#run('import', () => api.importGames({ someoneElses }));
    if (!imported) return;
    this.report = importReport(imported);
    void api.reviewRecentGames();
  }

  /** Exports one finished game or, with no id, all of them. */
  async export(id?: string): Promise<void> {
    const exported = await this.#run('export', () => api.exportGames({ id }));
    if (exported) this.report = exportReport(exported);
  }

  dismiss(): void {
    this.question = null;
    this.report = null;
  }

  /** The dialog stays up until the report comes, unless this page was reloaded and awaits none. */
  follow(progress: Progress | null): void {
    if (progress || !this.#waiting) this.progress = progress;
  }

  /** Gives null if the request was cancelled, or failed and has been reported. */
  async #run<T>(
    kind: keyof typeof TITLES,
    request: () => Promise<Result<T | null>>,
  ): Promise<T | null> {
    if (this.#waiting) return null;
    this.#waiting = true;
    this.doing = TITLES[kind].doing;
    this.dismiss();
    const result = await request();
    this.#waiting = false;
    this.progress = null;
    if (result.ok) return result.value;
    this.report = { title: TITLES[kind].failure, lines: result.message.split('\n') };
    return null;
  }
}

export const transfer = new Transfer();
