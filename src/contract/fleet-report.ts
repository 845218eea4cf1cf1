import * as z from 'zod';
import type { FleetReport, StudyProgress } from '../core/coach/fleet-report';
import { byGameId, noRequest, defineOperation } from './operation';

export type FleetProgress = Pick<StudyProgress, 'stage' | 'share'>;

export const fleetReportOperations = {
  /** For a person's fleet in a finished game. It takes many seconds, and stops any earlier one. */
  fleetReport: defineOperation(byGameId.extend({ side: z.literal([0, 1]) })).returns<FleetReport>(),
  /** How far the latest report has got. */
  fleetProgress: defineOperation(noRequest).returns<FleetProgress>(),
  /** Stops the work. Asking again goes on from there. */
  leaveFleetReport: defineOperation(noRequest).returns<null>(),
};
