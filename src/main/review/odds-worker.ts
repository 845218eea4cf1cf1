import { forecastOf } from '../../core/coach/forecast';
import { learnedOdds } from '../../core/learning/learned-odds';
import { exposeApi } from '../workers/expose';
import { judgeMove } from './judge-move';

const api = { learnedOdds, judgeMove, forecastOf };
export type OddsWorker = typeof api;

exposeApi(api);
