// The process that deletes and erases games, which takes seconds when the history is long.
import { clearHistory, compact, eraseCleared } from '../store/history/clear';
import { exposeApi } from '../workers/expose';

const api = { clearHistory, compact, eraseCleared };
export type ClearingWorker = typeof api;

exposeApi(api);
