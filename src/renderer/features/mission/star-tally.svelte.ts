import type { Bridge } from '../../../contract/operations';
import { firedBy, PLAYER } from '../../../core/game/sides';
import type { View } from '../../../core/game/view';
import { valueOf } from '../../../core/result';
import { meetsMark, skillFigure } from '../../../core/voyage/figures';
import type { MissionTerms } from '../../../core/voyage/mission';
import { MISSIONS } from '../../../core/voyage/missions';
import { toast } from '../../ui/notice.svelte';

/** What a finished try earned. All is known at once but the star for skill, which waits for the review. */
export class StarTally {
  readonly won: boolean;
  readonly marked: boolean;
  /** Undefined until the shots have been judged. */
  skilled = $state<boolean>();
  /** The player's own figure for skill, where it fell short. */
  figure = $state<number>();
  /** The mission that follows, if it is open. */
  next = $state<string>();

  constructor(
    private readonly view: View,
    private readonly terms: MissionTerms,
  ) {
    this.won = view.outcome?.winner === PLAYER;
    this.marked = this.won && meetsMark(view, terms.mark);
    if (this.won) this.next = MISSIONS.find((_, at) => MISSIONS[at - 1]?.id === terms.id)?.id;
    if (!this.won || view.assisted) this.skilled = false;
  }

  get stars(): boolean[] {
    return [this.won, this.marked, this.skilled === true];
  }

  async judge(bridge: Pick<Bridge, 'debriefing' | 'review'>): Promise<void> {
    const { id } = this.view;
    const debriefing = toast.unwrap(await bridge.debriefing({ id }));
    if (debriefing) this.next = debriefing.next ?? undefined;
    if (this.skilled === undefined && debriefing?.stars[2] === false) {
      const review = valueOf(await bridge.review({ id }));
      if (review) this.figure = skillFigure(firedBy(review.steps, PLAYER), this.terms.skill);
    }
    this.skilled = debriefing?.stars[2] ?? false;
  }
}
