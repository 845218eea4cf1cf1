import { forecastOf } from '../../core/coach/forecast';
import { learnedOdds } from '../../core/opponents/admiral';
import { serve } from '../workers/serve';
import { judgeMove } from './judge-move';

const api = { learnedOdds, judgeMove, forecastOf };
export type OddsWorker = typeof api;

serve(api);
