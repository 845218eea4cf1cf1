import type { EarlierGames, SkillAndLuck } from '../../../../contract/ending';
import { COMPUTER } from '../../../../core/game/sides';
import type { View } from '../../../../core/game/view';
import type { Recognition } from '../../../../core/opponents/admiral/recognition';
import type { Result } from '../../../../core/result';
import { api } from '../../../app/api';

const valueOf = <T>(result: Result<T>): T | null => (result.ok ? result.value : null);

/** What the main process works out about a finished game. Each is undefined until it comes, and null if there is none. */
export class Findings {
  earlier = $state.raw<EarlierGames | null>();
  figures = $state.raw<SkillAndLuck>();
  /** For a daily, its par. */
  admiralsShots = $state<number | null>();
  recognised = $state<Recognition | null>();
  daily = $state.raw<{ late: boolean; streak: number } | null>();
  #closed = false;

  constructor(private readonly view: View) {}

  /** Resolves with the quick findings, and leaves the slow ones to follow. */
  async gather(): Promise<void> {
    const { id, daily: date } = this.view;
    this.earlier =
      this.view.players[COMPUTER].kind === 'computer'
        ? valueOf(await api.earlierGames({ id }))
        : null;
    const status = date ? valueOf(await api.daily({ date })) : null;
    this.daily = status && {
      late: status.days.some((day) => day.date === date && day.standing === 'late'),
      streak: status.streak,
    };
    this.recognised = valueOf(await api.recognition({ id }));
    if (this.#closed) return;
    void api
      .skillAndLuck({ id })
      .then((figures) => (this.figures = valueOf(figures) ?? { accuracy: null, luck: null }));
  }

  /** It needs the enemy's fleet. */
  async askAdmiral(): Promise<void> {
    const { id, daily: date } = this.view;
    this.admiralsShots = valueOf(await (date ? api.dailyPar({ date }) : api.admiralsShots({ id })));
  }

  close(): void {
    this.#closed = true;
    void api.leaveEnding();
  }
}
