// The process that clears the history, which takes seconds when it is long.
import { clearHistory } from '../store/history/clear';
import { serve } from '../workers/serve';

const api = { clearHistory };
export type ClearingWorker = typeof api;

serve(api);
