import type { TransferKind, TransferProgress } from '../../../contract/transfer';
import type { Result } from '../../../core/result';
import { api } from '../../app/api';
import type { TransferOutcome } from './report-text';

/** The progress and outcome of an import or export. */
class Transfer {
  progress = $state.raw<TransferProgress | null>(null);
  outcome = $state.raw<TransferOutcome | null>(null);
  /** The name of the file to import, while the player is asked whose games it holds. */
  question = $state<string | null>(null);
  /** Unknown to a page that was reloaded meanwhile. */
  kind = $state<TransferKind | 'unknown'>('unknown');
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
    this.outcome = { imported };
    void api.reviewRecentGames();
  }

  /** Exports one finished game or, with no id, all of them. */
  async export(id?: string): Promise<void> {
    const exported = await this.#run('export', () => api.exportGames({ id }));
    if (exported) this.outcome = { exported };
  }

  dismiss(): void {
    this.question = null;
    this.outcome = null;
  }

  /** The dialog stays up until the outcome comes, unless this page was reloaded and awaits none. */
  setProgress(progress: TransferProgress | null): void {
    if (progress || !this.#waiting) this.progress = progress;
  }

  /** Gives null if the request was cancelled, or failed and has been reported. */
  async #run<T>(kind: TransferKind, request: () => Promise<Result<T | null>>): Promise<T | null> {
    if (this.#waiting) return null;
    this.#waiting = true;
    this.kind = kind;
    this.dismiss();
    const result = await request();
    this.#waiting = false;
    this.progress = null;
    if (result.ok) return result.value;
    this.outcome = { failed: kind, cause: result };
    return null;
  }
}

export const transfer = new Transfer();
