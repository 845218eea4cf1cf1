import type { Advice } from '../../../core/coach/reasons/advice';
import { knowledgeOf } from '../../../core/game/view';
import { sentences } from '../../../locales/format';
import { translate } from '../../../locales/translate';
import { heatMap, hintSentence, type HeatMap } from '../../board/heat-map';
import { adviceText } from './advice-text';
import type { GameSync, GameSyncDeps } from './game-sync.svelte';
import type { MoveQueue } from './move-queue.svelte';

interface HintDeps extends Pick<GameSyncDeps, 'bridge' | 'notice'> {
  readonly announce: (text: string) => void;
  readonly onadvice: (advice: Advice) => void;
}

/** The first press shows the best cells and why, the second the odds, and the third or a move neither. */
export class Hint {
  advice = $state.raw<Advice | null>(null);
  map = $state.raw<HeatMap | null>(null);

  constructor(
    private readonly game: GameSync,
    private readonly moves: MoveQueue,
    private readonly deps: HintDeps,
  ) {}

  get showing(): boolean {
    return this.advice !== null || this.map !== null;
  }

  async press(): Promise<void> {
    if (this.map || !this.game.inPlay) this.hide();
    else if (this.advice) this.#showOdds(this.advice);
    else await this.#ask();
  }

  hide(): void {
    this.advice = this.map = null;
  }

  async #ask(): Promise<void> {
    const { game, moves, deps } = this;
    const { rules, observations: shots } = knowledgeOf(game.view);
    const advice = deps.notice.unwrap(await deps.bridge.hint(await moves.nextRequest()));
    if (!advice) return;
    const { side, hinted: before } = game.view;
    const hinted = before.includes(side) ? before : [...before, side];
    game.view = { ...game.view, assisted: true, hinted };
    // The advice is out of date if the player has fired since asking.
    const fired =
      knowledgeOf(game.view).observations.length !== shots.length || moves.pending.length > 0;
    if (fired || game.view.outcome || game.closed) return;
    // This is the answer to a second press, which came before the first had its own.
    if (this.showing) return this.press();
    deps.notice.clear();
    this.advice = advice;
    deps.onadvice(advice);
    deps.announce(sentences(...adviceText(rules, advice), translate('hint.again')));
  }

  #showOdds({ odds }: Advice): void {
    const { rules, observations } = knowledgeOf(this.game.view);
    this.deps.notice.clear();
    this.advice = null;
    this.map = heatMap(rules, observations, odds);
    this.deps.announce(hintSentence(rules, this.map));
  }
}
