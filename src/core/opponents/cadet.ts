import { openCells } from '../rules/shots';
import type { Opponent } from './choose';

/** Fires at random, never twice at one cell. */
export const cadet: Opponent = ({ rules, shots, due }, random) =>
  random.shuffled(openCells(rules, shots)).slice(0, due);
