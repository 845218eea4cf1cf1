import type { endingOperations, UsualFigures } from '../../../../contract/ending';
import type { Bridge } from '../../../../contract/operations';
import type { RankStanding } from '../../../../contract/statistics';
import type { Occasion } from '../../../../core/coach/occasions';
import { isAgainstComputer, MODES } from '../../../../core/game/mode';
import { COMPUTER, isAdmiral } from '../../../../core/game/sides';
import type { View } from '../../../../core/game/view';
import type { Recognition } from '../../../../core/learning/recognition';
import { valueOf } from '../../../../core/result';

export type EndingBridge = Pick<
  Bridge,
  keyof typeof endingOperations | 'dailyPar' | 'occasions' | 'serviceRecord'
>;

/** What a finished game earned, and its figures. Each is undefined while it loads, and null if there is none. */
export class EndingStats {
  /** In the order in which they became known. */
  occasions = $state.raw<readonly Occasion[]>([]);
  /** As it was before this game, until the game has been reviewed. */
  standing = $state.raw<RankStanding | null>();
  countsForRank = $state<boolean | null>();
  usual = $state.raw<UsualFigures | null>();
  accuracy = $state<number | null>();
  luck = $state<number | null>();
  /** The whole hits gained or lost by Admiral's hiding, which are no part of `luck`. */
  hiding = $state(0);
  admiralsShots = $state<number | null>();
  recognised = $state<Recognition | null>();
  /** The standing and the occasions that need no review are known, so the card can be laid out. */
  ready = $state(false);
  #prepared: Promise<void> | undefined;
  #loaded: Promise<void> | undefined;
  #plainLuck: Promise<number | null> | undefined;
  #closed = false;

  constructor(
    private readonly view: View,
    private readonly bridge: EndingBridge,
  ) {}

  /** Loads what the card opens with. It is cheap enough to call while the last shot is shown. */
  prepare(): Promise<void> {
    return (this.#prepared ??= this.#loadRecord().finally(() => (this.ready = true)));
  }

  /** Loads what the card shows, once. It goes on after `close`, since an occasion may yet come of it. */
  load(): Promise<void> {
    return (this.#loaded ??= this.#loadCard());
  }

  /** A rank waits for the game's review, and a beaten par for the par. */
  async #loadCard(): Promise<void> {
    const { id, mode, daily: date } = this.view;
    await this.prepare();
    const graded = this.#grade();
    if (!MODES[mode].rank) return;
    const par = date && this.bridge.dailyPar({ date }).then(() => this.#loadOccasions());
    await graded;
    const ranked = valueOf(await this.bridge.rankAfter({ id }));
    this.standing = ranked ?? this.standing;
    this.countsForRank = ranked?.counts ?? null;
    if (ranked?.counts) await this.#loadOccasions();
    await par;
  }

  /** Loads the figures beside the boards. Some start a process, so they wait to be asked for. */
  async loadFigures(): Promise<void> {
    const { id, players } = this.view;
    if (isAgainstComputer(this.view)) this.usual = valueOf(await this.bridge.usualFigures({ id }));
    this.recognised = this.#closed ? null : valueOf(await this.bridge.recognition({ id }));
    const plainLuck = await this.#grade();
    if (plainLuck === null || !isAdmiral(players[COMPUTER])) this.luck = plainLuck;
    else if (!this.#closed) {
      this.luck = valueOf(await this.bridge.luckAgainstAdmiral({ id }));
      if (this.luck !== null) this.hiding = Math.round(plainLuck - this.luck);
    }
  }

  /** Call it only once the enemy's fleet is known. */
  async loadAdmiralsShots(): Promise<void> {
    this.admiralsShots = valueOf(await this.bridge.admiralsShots({ id: this.view.id }));
  }

  close(): void {
    this.#closed = true;
    void this.bridge.leaveEnding();
  }

  /** Has the game reviewed, once, and gives its luck by plain odds. */
  #grade(): Promise<number | null> {
    return (this.#plainLuck ??= this.bridge.skillAndLuck({ id: this.view.id }).then((reply) => {
      this.accuracy = valueOf(reply)?.accuracy ?? null;
      return valueOf(reply)?.luck ?? null;
    }));
  }

  async #loadRecord(): Promise<void> {
    if (!MODES[this.view.mode].rank) return;
    const [record] = await Promise.all([this.bridge.serviceRecord(), this.#loadOccasions()]);
    this.standing = valueOf(record);
  }

  async #loadOccasions(): Promise<void> {
    const found = valueOf(await this.bridge.occasions({ id: this.view.id })) ?? [];
    // A rank is not sure until the games that it rests on have been reviewed.
    const sure = found.filter(({ kind }) => kind !== 'rank' || this.countsForRank);
    const added = sure.filter(({ kind }) => !this.occasions.some((known) => known.kind === kind));
    this.occasions = [...this.occasions, ...added];
  }
}
