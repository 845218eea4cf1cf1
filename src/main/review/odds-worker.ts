import { forecastOf } from '../../core/coach/forecast';
import { adviceFor, type Advice } from '../../core/coach/reasons/advice';
import type { Knowledge } from '../../core/game/view';
import { pickMistakes } from '../../core/training/mistakes';
import { oddsKnowing } from '../../core/voyage/habit-odds';
import { exposeApi } from '../workers/expose';
import { judgeArmedMove, judgeMove } from './judge-move';

const advise = (known: Knowledge): Advice =>
  adviceFor(known, oddsKnowing(known.rules, known.observations, [], known.enemyHabit));

const api = { advise, oddsKnowing, judgeMove, judgeArmedMove, pickMistakes, forecastOf };
export type OddsWorker = typeof api;

exposeApi(api);
