import { attackOf, knowledgeBefore, stepsOf } from '../../core/coach/steps';
import { isArmed } from '../../core/rules/rules';
import type { AttackDrill } from '../../core/training/attack-drill';
import type { Drill } from '../../core/training/drill';
import type { Mistake } from '../store/drill-answers';
import type { TrainingDeps } from './deps';
import { dueMistakes, type DueMistakes } from './due';

/** The player's mistakes, for one training session: finds them, and says which are due. */
export class MistakeDeck {
  /** Recent games are still being searched. */
  looking = false;
  /** Games that cannot be read, or lack the shot that an imported answer names. */
  readonly #unusable = new Set<string>();

  constructor(private readonly deps: TrainingDeps) {}

  schedule(): DueMistakes {
    const { stores, now } = this.deps;
    return dueMistakes(stores.mistakes, now(), ({ gameId }) => !this.#unusable.has(gameId));
  }

  /** Returns undefined if the game cannot supply the position. Its mistakes are then no longer due. */
  async drillOf(mistake: Mistake): Promise<Drill | AttackDrill | undefined> {
    const { stores, work, now } = this.deps;
    const game = stores.games.loadFinished(mistake.gameId);
    const step = game.ok && stepsOf(game.value)[mistake.shot];
    if (!step) {
      this.#unusable.add(mistake.gameId);
      return undefined;
    }
    const { setup, shots } = game.value;
    const round = stores.drillAnswers.attemptsAt(mistake, now()).length;
    if (!isArmed(setup.rules))
      return work((worker) => worker.mistakeDrill(setup.rules, shots, mistake.shot, round));
    const known = knowledgeBefore(game.value, step);
    return work((worker) =>
      worker.mistakenAttackDrill(known, attackOf(step), mistake.shot + round),
    );
  }

  /**
   * Reviews each recent game that has no picks, such as an imported one. It resolves early, to let the
   * first drill go ahead: after the latest such game if that is already reviewed, or else at once.
   */
  async scan(signal: AbortSignal, onChange: () => void): Promise<void> {
    const { stores, review, onError } = this.deps;
    const games = stores.mistakes.unpickedGames();
    const [latest] = games;
    if (latest === undefined) return;
    this.looking = true;
    const first = review(latest, signal);
    const pickAll = async (): Promise<void> => {
      try {
        for (const id of games) {
          await (id === latest ? first : review(id, signal));
          if (signal.aborted) return;
          onChange();
        }
      } finally {
        this.looking = false;
        if (!signal.aborted) onChange();
      }
    };
    pickAll().catch((error: unknown) => signal.aborted || onError(error));
    if (stores.reviews.load(latest)) await Promise.allSettled([first]);
  }
}
