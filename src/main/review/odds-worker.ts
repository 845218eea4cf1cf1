import { learnedOdds } from '../../core/opponents/admiral';
import { serve } from '../workers/serve';

const api = { learnedOdds };
export type AnalysisWorker = typeof api;

serve(api);
