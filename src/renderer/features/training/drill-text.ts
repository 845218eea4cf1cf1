import type { AnsweredDrill, Question } from '../../../contract/training';
import { gradeOf } from '../../../core/analysis/grading';
import { unresolvedHits } from '../../../core/analysis/deductions';
import { cellName } from '../../../core/rules/coordinates';
import type { Explanation } from '../../../core/training/explain';
import { sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import { cellList, reasonText } from '../coach/reason-text';
import { verdict } from '../review/verdict';

export type GradedDrill = AnsweredDrill & Explanation;

/** For a screen reader, which cannot take in the hits at a glance. */
export function questionText({ topic, rules, shots }: Question): string {
  const hits = [...unresolvedHits(rules, shots)];
  const task = {
    topic: translate(`training.topic.${topic}`),
    task: translate(`training.task.${topic}`),
  };
  return hits.length === 0
    ? translate('training.spoken-drill', task)
    : translate('training.spoken-drill-with-hits', { ...task, hits: cellList(rules, hits) });
}

export const outcomeText = ({ drill, cell, solved }: GradedDrill): string =>
  translate(solved ? 'training.right' : 'training.wrong', { cell: cellName(drill.rules, cell) });

/** The shot's chance, and the other cells that would have been accepted. */
export function oddsText({
  drill: { rules },
  cell,
  assessment,
  solved,
  solutions,
}: GradedDrill): string {
  const chances = verdict(rules, cell, assessment);
  if (solutions.length === 1) return chances;
  const others = solutions.filter((solution) => solution !== cell);
  const cells = cellList(rules, others);
  const accepted = solved
    ? translate('training.also-right', { count: others.length, cells })
    : translate('training.solutions', { cells });
  return sentences(chances, accepted);
}

/** Says which cell the reason is about, where that needs saying. */
export const leadIn = ({ drill: { rules }, solved, reason }: GradedDrill): string =>
  solved && reason ? translate('training.trap', { cell: cellName(rules, reason.cell) }) : '';

/** Names no cell, as the board has been turned since the game. */
export const playedText = ({ drill: { played }, cell }: GradedDrill): string =>
  played === undefined
    ? ''
    : translate(cell === played ? 'training.played-again' : 'training.played-mark');

/** All that is shown of an answer, for a screen reader. */
export function answerText(answer: GradedDrill): string {
  const { drill, assessment, reason, returnsInDays: days } = answer;
  const grade = gradeOf(assessment);
  return sentences(
    outcomeText(answer),
    grade && translate('training.spoken-grade', { grade: translate(`grade.${grade}`) }),
    oddsText(answer),
    leadIn(answer),
    ...(reason ? reasonText(drill.rules, reason, !answer.solved) : []),
    playedText(answer),
    days !== null && translate('training.returns', { days }),
  );
}
