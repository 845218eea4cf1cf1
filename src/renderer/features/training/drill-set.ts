// How long a set of drills is, how it went, and what to practise next.
import type { TopicChoice } from '../../../contract/training';
import { TOPICS, type Topic } from '../../../core/training/themes';

const SET_SIZE = 10;

export interface DrillResult {
  readonly topic: Topic;
  readonly solved: boolean;
}

/** `due` is the number of the player's mistakes still waiting, which can cut a set of them short. */
export const setSize = (choice: TopicChoice, answered: number, due: number): number =>
  choice === 'mistakes' ? Math.min(SET_SIZE, answered + due) : SET_SIZE;

export const rightIn = (results: readonly DrillResult[]): number =>
  results.filter(({ solved }) => solved).length;

export function ratingOf(results: readonly DrillResult[]): 'perfect' | 'good' | 'fair' | 'poor' {
  const share = rightIn(results) / results.length;
  return share === 1 ? 'perfect' : share >= 0.8 ? 'good' : share >= 0.5 ? 'fair' : 'poor';
}

export interface NextStep {
  readonly choice: TopicChoice;
  readonly reason: 'weakest' | 'again' | 'due' | 'hiding' | 'variety';
}

export function nextStep(
  choice: TopicChoice,
  results: readonly DrillResult[],
  due: number,
): NextStep {
  const wrongIn = (topic: Topic): number =>
    results.filter((result) => result.topic === topic && !result.solved).length;
  // A mistake that was got wrong does not come back until tomorrow.
  const [weakest] = TOPICS.filter((topic) => topic !== 'mistakes' && wrongIn(topic) > 0).sort(
    (a, b) => wrongIn(b) - wrongIn(a),
  );
  const wentWell = ['perfect', 'good'].includes(ratingOf(results));
  if (weakest && !wentWell)
    return { choice: weakest, reason: weakest === choice ? 'again' : 'weakest' };
  if (due > 0) return { choice: 'mistakes', reason: 'due' };
  return wentWell && choice !== 'hiding'
    ? { choice: 'hiding', reason: 'hiding' }
    : { choice: 'mix', reason: 'variety' };
}
