// Each of these reads every page, which takes seconds for a long history.
import { backUp, bestBackup } from '../store/backups';
import { clearHistory, erase } from '../store/history/clear';
import { repairInto } from '../store/repair/repair';
import { reportProgress, exposeApi } from '../workers/expose';

const api = {
  backUp,
  bestBackup,
  clearHistory,
  erase,
  repairInto: (replacement: string, file: string) => repairInto(replacement, file, reportProgress),
};
export type RecoveryWorker = typeof api;

exposeApi(api);
