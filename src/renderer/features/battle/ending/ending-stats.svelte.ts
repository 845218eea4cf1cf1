import type { EarlierGames, endingOperations } from '../../../../contract/ending';
import type { Bridge } from '../../../../contract/operations';
import { isAgainstComputer } from '../../../../core/game/mode';
import { COMPUTER, isAdmiral } from '../../../../core/game/sides';
import type { View } from '../../../../core/game/view';
import type { Recognition } from '../../../../core/learning/recognition';
import type { Result } from '../../../../core/result';

export type EndingBridge = Pick<Bridge, keyof typeof endingOperations | 'daily' | 'dailyPar'>;

const valueOf = <T>(result: Result<T>): T | null => (result.ok ? result.value : null);

/** A finished game's statistics. Each is undefined while it loads, and null if there is none. */
export class EndingStats {
  earlier = $state.raw<EarlierGames | null>();
  accuracy = $state<number | null>();
  luck = $state<number | null>();
  /** The hits gained or lost by Admiral's hiding, which are no part of `luck`. */
  hiding = $state<number>();
  hasLesson = $state(false);
  /** For a daily, its par. */
  admiralsShots = $state<number | null>();
  recognised = $state<Recognition | null>();
  daily = $state.raw<{ late: boolean; streak: number } | null>();
  #closed = false;

  constructor(
    private readonly view: View,
    private readonly bridge: EndingBridge,
  ) {}

  /** Resolves when the quick statistics have loaded. The slow ones go on loading. */
  async load(): Promise<void> {
    const { id, daily: date } = this.view;
    this.earlier = isAgainstComputer(this.view)
      ? valueOf(await this.bridge.earlierGames({ id }))
      : null;
    const status = date ? valueOf(await this.bridge.daily({ date })) : null;
    this.daily = status && {
      late: status.days.some((day) => day.date === date && day.standing === 'late'),
      streak: status.streak,
    };
    this.recognised = valueOf(await this.bridge.recognition({ id }));
    if (!this.#closed) void this.#grade();
  }

  async #grade(): Promise<void> {
    const { id, players } = this.view;
    const figures = valueOf(await this.bridge.skillAndLuck({ id }));
    this.accuracy = figures?.accuracy ?? null;
    this.hasLesson = figures?.hasLesson ?? false;
    const plainLuck = figures?.luck ?? null;
    if (plainLuck === null || !isAdmiral(players[COMPUTER])) this.luck = plainLuck;
    else if (!this.#closed) {
      this.luck = valueOf(await this.bridge.luckAgainstAdmiral({ id }));
      if (this.luck !== null) this.hiding = plainLuck - this.luck;
    }
  }

  /** Call it only once the enemy's fleet is known. */
  async loadAdmiralsShots(): Promise<void> {
    const { id, daily: date } = this.view;
    this.admiralsShots = valueOf(
      await (date ? this.bridge.dailyPar({ date }) : this.bridge.admiralsShots({ id })),
    );
  }

  close(): void {
    this.#closed = true;
    void this.bridge.leaveEnding();
  }
}
