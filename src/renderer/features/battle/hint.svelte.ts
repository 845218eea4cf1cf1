import { knowledgeOf } from '../../../core/game/view';
import { heatMap, hintSentence, type HeatMap } from '../../board/heat-map';
import type { GameSync, GameSyncDeps } from './game-sync.svelte';
import type { MoveQueue } from './move-queue.svelte';

interface HintDeps extends Pick<GameSyncDeps, 'bridge' | 'notice'> {
  readonly announce: (text: string) => void;
}

/** The odds that the player has asked to see. They are shown until the next move. */
export class Hint {
  map = $state.raw<HeatMap | null>(null);

  constructor(
    private readonly game: GameSync,
    private readonly moves: MoveQueue,
    private readonly deps: HintDeps,
  ) {}

  async toggle(): Promise<void> {
    const { game, moves, deps } = this;
    if (this.map || !game.inPlay) {
      this.map = null;
      return;
    }
    const { rules, observations: shots } = knowledgeOf(game.view);
    const odds = deps.notice.unwrap(await deps.bridge.hint(await moves.nextRequest()));
    if (!odds) return;
    const { side, hinted: before } = game.view;
    const hinted = before.includes(side) ? before : [...before, side];
    game.view = { ...game.view, assisted: true, hinted };
    // The odds are out of date if the player has fired since asking.
    const fired =
      knowledgeOf(game.view).observations.length !== shots.length || moves.pending.length > 0;
    if (fired || game.view.outcome || game.closed) return;
    this.map = heatMap(rules, shots, odds);
    deps.announce(hintSentence(rules, this.map));
  }
}
