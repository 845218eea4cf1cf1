import { constants, setPriority } from 'node:os';
import { studyFleet, type FleetReport, type Trials } from '../../core/coach/fleet-report';
import { recognitionOf } from '../../core/opponents/admiral/recognition';
import { admiralMean } from '../../core/opponents/trial';
import type { Layout } from '../../core/rules/placement';
import type { Rules } from '../../core/rules/rules';
import { reportProgress, serve } from '../workers/serve';

const api = {
  admiralMean,
  recognitionOf,
  studyFleet(rules: Rules, layout: Layout, earlier: Trials): FleetReport {
    // It runs beside a review, which the player is waiting for.
    setPriority(constants.priority.PRIORITY_LOW);
    return studyFleet(rules, layout, earlier, reportProgress);
  },
};
export type AdmiralWorker = typeof api;

serve(api);
