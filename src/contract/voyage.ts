import * as z from 'zod';
import { layoutSchema } from '../core/rules/schemas';
import type { Stars } from '../core/voyage/mission';
import type { Standing } from '../core/voyage/progress';
import { byGameId, defineOperation, noRequest } from './operation';
import type { OpenedGame } from './play';

export interface MissionProgress extends Standing {
  /** The id of a try that is under way. */
  readonly unfinished: string | null;
}

export interface Debriefing {
  readonly stars: Stars;
  /** The mission that follows, if it is open. */
  readonly next: string | null;
}

export const voyageOperations = {
  /** Every mission, in order. Stars that were still to be judged follow with `historyChanged`. */
  voyage: defineOperation(noRequest).returns<MissionProgress[]>(),
  /** Takes a layout just when the mission has the player place their fleet. */
  startMission: defineOperation(
    z.strictObject({ mission: z.string(), layout: layoutSchema.optional() }),
  ).returns<OpenedGame>(),
  debriefing: defineOperation(byGameId).returns<Debriefing>(),
};
