import type { Request } from '../../contract/operations';
import type { Review } from '../../contract/review';
import type { Debriefing, MissionProgress } from '../../contract/voyage';
import { firedBy, PLAYER, type Level } from '../../core/game/sides';
import { ok, refuse, type Result } from '../../core/result';
import type { Layout } from '../../core/rules/placement';
import type { VoyageMemory } from '../../core/voyage/memory';
import type { Mission } from '../../core/voyage/mission';
import { MISSIONS } from '../../core/voyage/missions';
import { standingsOf } from '../../core/voyage/progress';
import type { MissionSetup } from '../../core/voyage/set-up';
import { starsOf } from '../../core/voyage/stars';
import type { GameStore } from '../store/games';
import type { StoredTry, TryStore } from '../store/tries';
import type { Write } from '../store/write-guard';

export interface VoyageDeps {
  readonly games: GameStore;
  readonly tries: TryStore;
  readonly write: Write;
  readonly recall: (mission: Mission) => VoyageMemory;
  /** Draws the fleets. */
  readonly setUp: (
    mission: Mission,
    memory: VoyageMemory,
    own?: Layout,
  ) => Promise<Result<MissionSetup>>;
  /** Stores a new game, and gives its id. */
  readonly store: (level: Level, setup: MissionSetup) => Result<string>;
  readonly review: (id: string) => Promise<Result<Review>>;
}

/** Starts missions, and says how the player stands in them. */
export class Voyage {
  constructor(private readonly deps: VoyageDeps) {}

  progress(): MissionProgress[] {
    const { tries } = this.deps;
    const underWay = tries.underWay();
    return standingsOf(tries.finished()).map((standing) => {
      const unfinished = underWay.get(standing.id) ?? null;
      return { ...standing, open: standing.open || unfinished !== null, unfinished };
    });
  }

  /** Gives the id of a new try, or of the one that is under way. */
  async start({ mission: id, layout }: Request<'startMission'>): Promise<Result<string>> {
    const { tries, write, recall, setUp, store } = this.deps;
    const mission = MISSIONS.find((it) => it.id === id);
    const isOpen = this.progress().some((it) => it.id === id && it.open);
    if (!mission || !isOpen) return refuse('mission-closed');
    if (mission.playerPlaces !== (layout !== undefined))
      return refuse('bad-request', { detail: 'layout' });
    const setup = await setUp(mission, recall(mission), layout);
    if (!setup.ok) return setup;
    return write(() => {
      const underWay = tries.underWay().get(id);
      return underWay ? ok(underWay) : store(mission.level, setup.value);
    });
  }

  async debrief(id: string): Promise<Result<Debriefing>> {
    const find = (): StoredTry | undefined => this.deps.tries.finished().find((it) => it.id === id);
    if (find()?.judged === false) {
      const judged = await this.#judge(id);
      if (!judged.ok) return judged;
    }
    const tried = find();
    if (!tried) return refuse('no-such-game');
    const progress = this.progress();
    const index = progress.findIndex((it) => it.id === tried.mission);
    const next = index < 0 ? undefined : progress[index + 1];
    return ok({ stars: tried.stars, next: next?.open ? next.id : null });
  }

  /** Judges the tries that an import, a repair or a crash left without a review. Whether it did any. */
  async catchUp(signal: AbortSignal): Promise<boolean> {
    let changed = false;
    for (const { id, judged } of this.deps.tries.finished())
      if (!judged && !signal.aborted && (await this.#judge(id)).ok) changed = true;
    return changed;
  }

  async #judge(id: string): Promise<Result<null>> {
    const { games, tries, write, review } = this.deps;
    const game = games.loadFinished(id);
    if (!game.ok) return game;
    const reviewed = await review(id);
    if (!reviewed.ok) return reviewed;
    const [, , skilled] = starsOf(game.value, firedBy(reviewed.value.steps, PLAYER));
    await write(() => tries.saveSkill(id, skilled));
    return ok(null);
  }
}
