import * as z from 'zod';
import type { FleetReport, StudyProgress } from '../core/coach/fleet-report';
import { game, nothing, takes } from './operation';

export type FleetProgress = Pick<StudyProgress, 'stage' | 'share'>;

export const fleetReportOperations = {
  /** For a person's fleet in a finished game. It takes many seconds, and stops any earlier one. */
  fleetReport: takes(game.extend({ side: z.literal([0, 1]) })).gives<FleetReport>(),
  /** How far the latest report has got. */
  fleetProgress: takes(nothing).gives<FleetProgress>(),
  /** Stops the work. Asking again goes on from there. */
  leaveFleetReport: takes(nothing).gives<null>(),
};
