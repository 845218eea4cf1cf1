import type { Database } from 'better-sqlite3';
import type { RepairProgress } from '../../contract/shell';
import type { Refusal } from '../../core/result';
import { logError } from '../system/log';
import { closeUnchanged } from '../store/connection';
import { openDatabase } from '../store/database';
import { faultOf } from '../store/faults';
import { resumeReplacement } from '../store/replace';
import { createStores, type Stores } from '../store/stores';
import { scheduleBackups, type ScheduledJob } from './backup-schedule';
import { refusalFor, showKeepsFailing, showRemedyFailed, showRepairReport } from './dialogs';
import { chooseRemedy, type ChosenRemedy } from './remedies';

interface Closable {
  close(): Promise<void>;
}

export interface DatabaseManagerDeps<Services> {
  readonly file: string;
  /** Called each time that a database is opened, and closed before it is. */
  readonly createServices: (stores: Stores) => Services;
  /** The database is about to be replaced, so the page must be reloaded. */
  readonly onRemedy: () => void;
  readonly onProgress: (progress: RepairProgress) => void;
  /** There is no database to go on with: the player chose to quit, or `error` stands in the way. */
  readonly onGiveUp: (error?: unknown) => void;
}

interface Opened<Services> {
  readonly stores: Stores;
  readonly services: Services;
  readonly stopBackups: () => Promise<void>;
}

/** Keeps a database open for the app, and replaces a damaged one with no restart. */
export class DatabaseManager<Services extends Closable> {
  /** Nothing while the database is being replaced. */
  current: Opened<Services> | undefined;
  #ready = Promise.withResolvers<Services>();
  #offered = false;
  readonly #toldOfFailing = new Set<ScheduledJob>();
  #closing = false;

  constructor(private readonly deps: DatabaseManagerDeps<Services>) {}

  /** Waits for any repair to end. */
  get services(): Promise<Services> {
    return this.#ready.promise;
  }

  /** Opens the database, and offers the remedies if it is damaged. */
  async open(): Promise<void> {
    const { file, onGiveUp } = this.deps;
    try {
      await resumeReplacement(file);
      if (this.#connect()) return;
      const remedy = await chooseRemedy(file, 'recovery.quit');
      if (remedy) await this.#apply(remedy);
      else onGiveUp();
    } catch (error) {
      onGiveUp(error);
    }
  }

  /**
   * Logs an error and turns it into a refusal. The first damage found also brings up the recovery
   * dialog.
   */
  report(error: unknown): Refusal {
    const { file } = this.deps;
    logError(error);
    if (this.current && !this.#offered && faultOf(error, file) === 'damaged') {
      this.#offered = true;
      chooseRemedy(file, 'recovery.not-now')
        .then((remedy) => remedy && this.#apply(remedy))
        .catch(logError);
    }
    return refusalFor(error, file);
  }

  async close(): Promise<void> {
    this.#closing = true;
    await this.#disconnect((database) => database.close());
  }

  /** False if the database is damaged. */
  #connect(): boolean {
    const { file, createServices } = this.deps;
    let stores: Stores | undefined;
    try {
      stores = createStores(openDatabase(file), logError);
      // No screen can open without the settings, so damage to them must be found here.
      stores.settings.read();
    } catch (error) {
      if (stores) closeUnchanged(stores.database);
      if (faultOf(error, file) !== 'damaged') throw error;
      logError(error);
      return false;
    }
    const stopBackups = scheduleBackups(stores, (...failure) => this.#jobFailed(...failure));
    this.current = { stores, services: createServices(stores), stopBackups };
    this.#ready.resolve(this.current.services);
    return true;
  }

  /** Windows cannot move an open file, so the workers' connections close too. */
  async #disconnect(close: (database: Database) => void): Promise<void> {
    const { current } = this;
    if (!current) return;
    this.#ready = Promise.withResolvers();
    this.current = undefined;
    await Promise.all([current.services.close(), current.stopBackups()]);
    await current.stores.guard.write(() => close(current.stores.database));
  }

  async #apply(remedy: ChosenRemedy): Promise<void> {
    const { file, onRemedy, onProgress } = this.deps;
    await this.#disconnect(closeUnchanged);
    onRemedy();
    const report = await remedy.apply(onProgress).catch(async (error: unknown) => {
      if (this.#closing) return;
      logError(error);
      await showRemedyFailed(error, file);
    });
    if (this.#closing) return;
    this.#offered = false;
    await this.open();
    if (report) await showRepairReport(report, remedy.quarantine);
  }

  #jobFailed(job: ScheduledJob, error: unknown, lasting: boolean): void {
    this.report(error);
    if (!lasting || this.#toldOfFailing.has(job)) return;
    this.#toldOfFailing.add(job);
    showKeepsFailing(job, error, this.deps.file).catch(logError);
  }
}
