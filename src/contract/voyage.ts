import * as z from 'zod';
import { layoutSchema } from '../core/rules/schemas';
import type { Stars } from '../core/voyage/mission';
import { byGameId, defineOperation, noRequest } from './operation';
import type { OpenedGame } from './play';

export interface MissionProgress {
  readonly id: string;
  readonly open: boolean;
  /** Those of the best try. */
  readonly stars: Stars;
  readonly failures: number;
  /** The id of a try that is under way. */
  readonly unfinished: string | null;
}

export interface Debriefing {
  readonly stars: Stars;
  /** The mission that follows, if it is open. */
  readonly next: string | null;
}

export const voyageOperations = {
  /** Every mission, in order. */
  voyage: defineOperation(noRequest).returns<MissionProgress[]>(),
  /** Takes a layout just when the mission has the player place their fleet. */
  startMission: defineOperation(
    z.strictObject({ mission: z.string(), layout: layoutSchema.optional() }),
  ).returns<OpenedGame>(),
  debriefing: defineOperation(byGameId).returns<Debriefing>(),
};
