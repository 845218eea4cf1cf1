import { learnedOdds } from '../../core/opponents/admiral';
import { serve } from '../workers/serve';
import { judgeMove } from './judge-move';

const api = { learnedOdds, judgeMove };
export type OddsWorker = typeof api;

serve(api);
