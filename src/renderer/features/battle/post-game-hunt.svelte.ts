import { isAgainstComputer } from '../../../core/game/mode';
import { answerShots } from '../../../core/game/referee';
import { firedBy } from '../../../core/game/sides';
import { knowledgeOf, type Knowledge, type View } from '../../../core/game/view';
import type { Cell } from '../../../core/rules/grid';
import { checkTargets, shipsAfloat } from '../../../core/rules/shots';
import { Notice } from '../../ui/notice.svelte';
import { Aiming, type AimingDeps } from './aiming.svelte';
import { ShotAnimator, type AnimatorDeps } from './shot-animator.svelte';

/** The computer won by sinking the last ship, and the rules reveal its fleet. */
export const canFinishHunt = (view: View): boolean =>
  isAgainstComputer(view) &&
  view.revealed !== null &&
  view.outcome?.resigned === false &&
  view.outcome.winner !== view.side;

/** Lets the player go on firing at the computer's fleet after losing. These shots are not stored. */
export class PostGameHunt {
  readonly animator: ShotAnimator;
  readonly aiming: Aiming;
  readonly notice = new Notice();
  #view: View;

  constructor(
    private readonly ended: View,
    pencil: readonly Cell[],
    deps: AnimatorDeps & Pick<AimingDeps, 'confirmsShots'>,
  ) {
    const rules = { ...ended.rules, turn: 'single' } as const;
    // The turn stays the enemy's, so that no shot is followed by "Your turn".
    this.#view = { ...ended, rules, outcome: null };
    this.animator = new ShotAnimator(this.#view, deps);
    this.aiming = new Aiming({
      ...deps,
      knowledge: () => this.#knowledge,
      fire: (cells) => this.#fire(cells),
      notice: this.notice,
    });
    this.aiming.pencil = pencil;
  }

  get aimed(): readonly Cell[] {
    return this.aiming.unconfirmed === null ? [] : [this.aiming.unconfirmed];
  }

  get busy(): boolean {
    return this.animator.playing;
  }

  /** How many shots have landed since the game ended. */
  get extraShots(): number {
    return this.animator.shots.length - this.ended.shots.length;
  }

  get done(): boolean {
    const { rules, side } = this.ended;
    return shipsAfloat(rules, firedBy(this.animator.shots, side)).length === 0;
  }

  get #knowledge(): Knowledge | null {
    const knowledge = knowledgeOf(this.#view);
    return shipsAfloat(knowledge.rules, knowledge.observations).length > 0 ? knowledge : null;
  }

  #fire(cells: readonly Cell[]): boolean {
    const { rules, revealed, shots, side } = this.#view;
    const earlier = firedBy(shots, side);
    if (!revealed || !this.notice.unwrap(checkTargets(rules, earlier, cells, 1))) return false;
    this.notice.clear();
    this.aiming.clear();
    const move = (shots.at(-1)?.move ?? 0) + 1;
    const fired = answerShots(rules, revealed, cells, earlier).map((shot) => ({
      ...shot,
      by: side,
      move,
    }));
    this.animator.fastForward();
    this.animator.show((this.#view = { ...this.#view, shots: [...shots, ...fired] }));
    return true;
  }
}

/** Whether the enemy's fleet has been shown or hunted since the game ended. */
class PostGameState {
  /** The fleet stays hidden until the player finds it all or asks to see it. */
  fleetHidden = $state(false);
  hunt = $state.raw<PostGameHunt | null>(null);

  constructor(readonly id: string) {}
}

let latest: PostGameState | undefined;

/** It outlives the screen, so that a hunt goes on after a look at the review. */
export const postGameStateOf = (id: string): PostGameState =>
  latest?.id === id ? latest : (latest = new PostGameState(id));
