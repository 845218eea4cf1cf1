import { openCells } from '../rules/shots';
import type { Strategy } from './strategy';

/** Fires at random, never twice at one cell. */
export const cadet: Strategy = ({ rules, observations: shots, due }, random) =>
  random.shuffled(openCells(rules, shots)).slice(0, due);
