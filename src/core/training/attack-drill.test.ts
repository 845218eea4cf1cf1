import { expect, it } from 'vitest';
import { gradeAttacks } from '../analysis/grade-attacks';
import { isBad } from '../analysis/grading';
import { preciseOddsOf } from '../analysis/precise-odds';
import { attackJudge, judgeAttack } from '../coach/reasons/judge-attack';
import { attackOf, knowledgeBefore, stepsOf } from '../coach/steps';
import { affordableWeapons, checkAttack } from '../game/armoury';
import { firedBy, PLAYER } from '../game/sides';
import { unwrap } from '../result';
import { ARSENAL } from '../rules/rules';
import { weaponOf } from '../rules/weapons';
import { playAtRandom, seededSetup, seeds } from '../testing';
import { generateAttackDrill, mistakenAttackDrill } from './attack-drill';
import { pickMistakes } from './mistakes';

const SMALL = { ...ARSENAL, size: 6, fleet: ARSENAL.fleet.slice(-3) };
const game = playAtRandom(seededSetup(SMALL, 3));
const steps = stepsOf(game).map((step) => {
  const known = knowledgeBefore(game, step);
  const odds = preciseOddsOf(SMALL, known.observations);
  return { ...step, ...judgeAttack(known, odds, attackOf(step)) };
});

it('a made drill offers several weapons, and what is bought matters', () => {
  const drill = generateAttackDrill(1);
  expect(generateAttackDrill(1)).toEqual(drill);
  const { known, odds } = drill;
  const judge = attackJudge(known, odds);
  const options = gradeAttacks(known, odds).map(({ attack }) => attack);
  const bestAims = [null, ...affordableWeapons(known)].map((weapon) =>
    judge(options.find((attack) => weaponOf(attack) === weapon)),
  );
  expect(bestAims.length).toBeGreaterThan(2);
  expect(new Set(bestAims.map(isBad))).toEqual(new Set([true, false]));
});

it('the costliest bad moves of a game with weapons are picked, by their steps', () => {
  const picked = pickMistakes(SMALL, steps).map((pick) => steps[pick]);
  expect(picked).toHaveLength(3);
  expect(picked.map((step) => [step.by, isBad(step)])).toEqual(Array(3).fill([PLAYER, true]));
  expect(picked[0].loss).toBe(Math.max(...firedBy(steps, PLAYER).map(({ loss }) => loss)));
});

it.each([
  { cells: [2] },
  { weapon: 'torpedo', cell: 11, direction: 'across' },
  { weapon: 'charges', cell: 8, direction: 'down' },
  { weapon: 'sonar', cell: 16 },
])('%j is turned with its board, and has the same odds there', (attack) => {
  const observations = [
    { cell: 9, answer: 'miss' },
    { answer: 'clear', cells: [0, 1, 6, 7] },
    { answer: 'contact', cells: [22, 23, 28, 29] },
  ];
  const before = { rules: SMALL, observations, due: 1, arsenal: { points: 4, damage: [0, 0, 0] } };
  const { chosen } = judgeAttack(before, preciseOddsOf(SMALL, observations), attack);
  const drills = seeds(7).map((round) => mistakenAttackDrill(before, attack, round));
  expect(new Set(drills.map(({ known }) => JSON.stringify(known))).size).toBe(7);
  for (const { known, odds, played } of drills) {
    expect(unwrap(checkAttack(known, played))).toHaveLength(chosen.cells.length);
    expect(judgeAttack(known, odds, played).chosen.expected).toBeCloseTo(chosen.expected, 9);
  }
});
