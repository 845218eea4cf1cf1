import { forecastOf } from '../../core/coach/forecast';
import { adviceFor, type Advice } from '../../core/coach/reasons/advice';
import type { Knowledge } from '../../core/game/view';
import { learnedOdds } from '../../core/learning/learned-odds';
import { pickMistakes } from '../../core/training/mistakes';
import { exposeApi } from '../workers/expose';
import { judgeArmedMove, judgeMove } from './judge-move';

const advise = (known: Knowledge): Advice =>
  adviceFor(known, learnedOdds(known.rules, known.observations, []));

const api = { advise, learnedOdds, judgeMove, judgeArmedMove, pickMistakes, forecastOf };
export type OddsWorker = typeof api;

exposeApi(api);
