import { learnedOdds } from '../../core/opponents/admiral';
import { serve } from '../workers/serve';

const api = { learnedOdds };
export type OddsWorker = typeof api;

serve(api);
