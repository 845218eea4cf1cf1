import type {
  AnsweredAttack,
  AnsweredDrill,
  AttackQuestion,
  Question,
  ShotQuestion,
} from '../../../contract/training';
import { gradeOf, type Graded } from '../../../core/analysis/grading';
import { unresolvedHits } from '../../../core/analysis/deductions';
import { weaponsInHand } from '../../../core/game/armoury';
import type { Knowledge } from '../../../core/game/view';
import { cellName } from '../../../core/rules/coordinates';
import type { Rules } from '../../../core/rules/rules';
import type { Observation } from '../../../core/rules/shots';
import type { Explanation } from '../../../core/training/explain';
import { JUDGING_HUNTS, type HidingReport } from '../../../core/training/hiding';
import { decimal, list, sentences } from '../../../locales/format';
import { translate, weaponName } from '../../../locales/translate';
import { attackName, attackVerdict } from '../coach/attack-text';
import { cellList, reasonText } from '../coach/reason-text';
import { verdict } from '../review/verdict';
import { ratingOf, rightIn, type DrillResult } from './drill-set';

export type GradedDrill = AnsweredDrill & Explanation;
export type JudgedHiding = HidingReport & { readonly rules: Rules; readonly solved: boolean };
export type Answer = GradedDrill | AnsweredAttack | JudgedHiding;

export const observationsIn = (question: ShotQuestion | AttackQuestion): readonly Observation[] =>
  'known' in question ? question.known.observations : question.shots;

/** The points to spend, and any weapon that is better used before it is lost. */
export function stockText(known: Knowledge): string {
  const threatened = weaponsInHand(known).filter(({ danger }) => danger > 0);
  const weapons = list(
    threatened.map(({ weapon }) => weaponName(weapon)),
    { type: 'conjunction' },
  );
  return sentences(
    translate('training.one-move', { points: known.arsenal?.points ?? 0 }),
    threatened.length > 0 && translate('training.in-danger', { weapons }),
  );
}

function taskText(question: Question): string {
  const { rules } = question;
  const topic = translate(`training.topic.${question.topic}`);
  if (question.topic === 'hiding') {
    const ship = rules.fleet[question.given.indexOf(null)]?.name ?? '';
    const task = translate('training.task.hiding', { ship });
    return translate('training.spoken-drill', { topic, task });
  }
  const hits = [...unresolvedHits(rules, observationsIn(question))];
  const task = translate(`training.task.${question.topic}`);
  return hits.length === 0
    ? translate('training.spoken-drill', { topic, task })
    : translate('training.spoken-drill-with-hits', { topic, task, hits: cellList(rules, hits) });
}

/** For a screen reader, which cannot take in the hits or the flags at a glance. */
export function questionText(question: Question, answered: number, size: number): string {
  const place = translate('training.place-in-set', { number: answered + 1, size });
  return sentences(
    translate('spoken.place', { place }),
    taskText(question),
    'known' in question && stockText(question.known),
  );
}

export const tallyText = (results: readonly DrillResult[]): string =>
  translate('training.tally', { right: rightIn(results), count: results.length });

export const resultText = (results: readonly DrillResult[]): string =>
  sentences(translate(`training.rating.${ratingOf(results)}`), tallyText(results));

export const hidingMeasure = (): string =>
  translate('training.hidden.measure', { hunts: JUDGING_HUNTS });

export const hidingAdvice = ({ rules, better }: JudgedHiding): string =>
  better
    ? translate('training.hidden.better', {
        cell: cellName(rules, better.placement.cell),
        direction: better.placement.direction,
        shots: decimal(better.shots),
      })
    : translate('training.hidden.none-better');

const hidingText = (answer: JudgedHiding): string =>
  sentences(
    translate(`training.hidden.${answer.verdict}`),
    translate('training.hidden.spoken', {
      own: decimal(answer.own),
      random: decimal(answer.random),
    }),
    hidingAdvice(answer),
  );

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

export const attackOutcome = ({ known, judgement, solved }: AnsweredAttack): string =>
  solved
    ? translate('training.right-move', { attack: attackName(known.rules, judgement.chosen.attack) })
    : translate('training.wrong-move');

export const playedAttackText = ({ known, played }: AnsweredAttack): string =>
  played ? translate('training.played-move', { attack: attackName(known.rules, played) }) : '';

function gradeText(graded: Graded): string | null {
  const grade = gradeOf(graded);
  return grade && translate('training.spoken-grade', { grade: translate(`grade.${grade}`) });
}

function attackText(answer: AnsweredAttack): string {
  const { known, judgement, returnsInDays: days } = answer;
  return sentences(
    attackOutcome(answer),
    gradeText(judgement),
    attackVerdict(known.rules, judgement),
    ...(judgement.reason ? reasonText(known.rules, judgement.reason, true) : []),
    playedAttackText(answer),
    days !== null && translate('training.returns', { days }),
  );
}

/** All that is shown of an answer, for a screen reader. */
export function answerText(answer: Answer): string {
  if ('hunt' in answer) return hidingText(answer);
  if ('judgement' in answer) return attackText(answer);
  const { drill, assessment, reason, returnsInDays: days } = answer;
  return sentences(
    outcomeText(answer),
    gradeText(assessment),
    oddsText(answer),
    leadIn(answer),
    ...(reason ? reasonText(drill.rules, reason, !answer.solved) : []),
    playedText(answer),
    days !== null && translate('training.returns', { days }),
  );
}
