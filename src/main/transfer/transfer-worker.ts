// The entry of the utility process that does one import or export.
import { Staging } from '../store/staging';
import { reportProgress, exposeApi } from '../workers/expose';
import { exportGames, type ExportJob } from './export';
import { stageGames, type ImportJob } from './import';

let staging: Staging | undefined;

const api = {
  exportGames: (job: ExportJob) => exportGames(job, reportProgress),
  /** Changes nothing of the player's. */
  stageGames(job: ImportJob) {
    staging = new Staging(job.databaseFile);
    return stageGames(job, staging, reportProgress);
  },
  storeGames: (): void => staging?.commit(),
};
export type TransferWorker = typeof api;

exposeApi(api);
