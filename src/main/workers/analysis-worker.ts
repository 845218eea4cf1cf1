import { learnedOdds } from '../../core/opponents/admiral';
import { serve } from './serve';

const api = { learnedOdds };
export type AnalysisWorker = typeof api;

serve(api);
