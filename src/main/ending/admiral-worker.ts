import { constants, getPriority, setPriority } from 'node:os';
import { studyFleet, type FleetReport, type Trials } from '../../core/coach/fleet-report';
import { hidingWeights, luckAgainst } from '../../core/coach/luck';
import type { Step } from '../../core/coach/steps';
import { recognitionOf } from '../../core/learning/recognition';
import type { FiringOrder } from '../../core/opponents/hiding/past-hunts';
import { admiralMean } from '../../core/opponents/trial';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import { reportProgress, exposeApi } from '../workers/expose';

const api = {
  admiralMean,
  recognitionOf,
  luckAgainstAdmiral: (rules: Rules, hunts: readonly FiringOrder[], steps: readonly Step[]) =>
    luckAgainst(rules, hidingWeights(rules, hunts), steps),
  studyFleet(rules: Rules, layout: Layout, earlier: Trials): FleetReport {
    // It runs for many seconds beside a review, which must stay smooth. Only root may raise a priority.
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
    return studyFleet(rules, layout, earlier, reportProgress);
  },
};
export type AdmiralWorker = typeof api;

exposeApi(api);
