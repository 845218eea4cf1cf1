import type { Expectation, Habits } from '../game/habits';
import type { Knowledge } from '../game/view';
import type { Random } from '../random';
import type { Cell } from '../rules/grid';

/** How one level fires: it picks `knowledge.due` different open cells. */
export type Strategy = (
  knowledge: Knowledge,
  random: Random,
  habits: Habits,
  expects?: Expectation,
) => Cell[];
