// What a review goes through, one at a time: each plain shot, and each weapon as a whole.
import { recordBefore, type UsedWeapon } from '../game/arsenal';
import { knownFleet, type Game } from '../game/game';
import { modeOf, MODES } from '../game/mode';
import { PLAYER, type FiredShot } from '../game/sides';
import { knowledgeOf, type Knowledge } from '../game/view';
import type { Cell } from '../rules/grid';
import { bareShot, type Observation, type Shot } from '../rules/shots';
import { bareUse, type Attack } from '../rules/weapons';

type ShotStep = FiredShot & {
  /** The rest of its salvo, including any cells that a win left unfired. */
  readonly companions: readonly Cell[];
};

export type WeaponStep = UsedWeapon & { readonly struck: readonly Shot[] };

export type Step = ShotStep | WeaponStep;

export const isWeaponStep = (step: Step): step is WeaponStep => 'weapon' in step;

export const struckIn = (step: Step): readonly Shot[] =>
  isWeaponStep(step) ? step.struck : [step];

export const foundBy = (step: Step): readonly Observation[] =>
  isWeaponStep(step) && step.scan ? [step.scan] : struckIn(step);

export const companionsOf = (step: Step): readonly Cell[] =>
  isWeaponStep(step) ? [] : step.companions;

export const attackOf = (step: Step): Attack =>
  isWeaponStep(step) ? bareUse(step) : { cells: [step.cell] };

export function stepsOf({ moves, shots, weaponsUsed }: Game): Step[] {
  const plain = shots.flatMap((shot): ShotStep[] => {
    const move = moves[shot.move];
    if (!move || !('cells' in move)) return [];
    return [{ ...shot, companions: move.cells.filter((cell) => cell !== shot.cell) }];
  });
  const weapons = weaponsUsed.map((used) => ({
    ...used,
    struck: shots.filter(({ move }) => move === used.move).map(bareShot),
  }));
  return [...plain, ...weapons].sort((a, b) => a.move - b.move);
}

/** Each step with its judgement, unless there is not one for each. */
export function judgedSteps<Judgement extends object>(
  game: Game,
  judgements: readonly Judgement[] | undefined,
): (Step & Judgement)[] | undefined {
  const steps = stepsOf(game);
  if (judgements?.length !== steps.length) return undefined;
  return steps.map((step, index) => ({ ...step, ...judgements[index]! }));
}

/**
 * What the shooter had to go on. On a shared screen, it could not see its own fleet. Where fleets are
 * never revealed, a review must not tell the other side which of its ships were hit.
 */
export function knowledgeBefore(game: Game, { by, move }: Pick<Step, 'by' | 'move'>): Knowledge {
  const { setup } = game;
  const { sharedScreen, opponent } = MODES[modeOf(setup)];
  const isSecret = !setup.rules.reveal && (by !== PLAYER || opponent === 'human');
  const layout = sharedScreen || isSecret ? null : knownFleet(setup, by);
  const record = recordBefore(game, move);
  return knowledgeOf({
    ...record,
    rules: setup.rules,
    mission: setup.mission,
    side: by,
    layout: layout ?? [],
  });
}
