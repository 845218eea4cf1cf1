import { generateDrill } from '../../core/training/generate';
import { mistakeDrill, pickMistakes } from '../../core/training/mistakes';

/** All that takes a count of the odds, and so is kept off the main thread. */
export const drillWork = { generateDrill, mistakeDrill, pickMistakes };
export type DrillWork = typeof drillWork;
