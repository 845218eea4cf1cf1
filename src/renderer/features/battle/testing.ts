import type { GameRequest, PlayEvents } from '../../../contract/play';
import {
  isStale,
  play,
  viewOf,
  sideAtKeyboard,
  type Game,
  type Move,
} from '../../../core/game/game';
import type { Side } from '../../../core/game/sides';
import type { View } from '../../../core/game/view';
import { createRandom } from '../../../core/random';
import { ok, refuse, unwrap, type Result } from '../../../core/result';
import type { Cell } from '../../../core/rules/grid';
import { bareAttack } from '../../../core/rules/weapons';
import { FakeClock, settle, after } from '../../app/testing';
import type { BattleBridge } from './game-sync.svelte';
import type { AnimatorDeps } from './shot-animator.svelte';

/** Every phase lasts `phaseMs`. The sounds that are played gather in `sounds`, and what is announced in `announcements`. */
export function fakeAnimatorDeps(
  phaseMs: number,
): AnimatorDeps & { clock: FakeClock; sounds: string[]; announcements: string[] } {
  const sounds: string[] = [];
  const announcements: string[] = [];
  return {
    clock: new FakeClock(),
    phaseDuration: () => phaseMs,
    playSound: (sound, { side, length } = {}) =>
      sounds.push([sound, length, side].filter(Boolean).join(' ')),
    announce: (text) => announcements.push(text),
    random: createRandom(1),
    announcements,
    sounds,
  };
}

/** Plays a real game as the main process would, but replies and moves only when a test says so. */
export class FakeMain {
  readonly pencil: [readonly Cell[], readonly Cell[]] = [[], []];
  readonly requests: string[] = [];
  readonly listeners = new Set<{ name: string; listener: (payload: never) => void }>();
  readonly #replies: (() => void)[] = [];

  readonly bridge: BattleBridge = {
    on: (name, listener) => {
      const entry = { name, listener };
      this.listeners.add(entry);
      return () => this.listeners.delete(entry);
    },
    fire: (request) =>
      this.#serve('fire', request, () =>
        this.#play({ kind: 'fire', by: request.side, ...bareAttack(request) }),
      ),
    resign: (turn) =>
      this.#serve('resign', turn, () => this.#play({ kind: 'resign', by: turn.side })),
    hint: (turn) =>
      this.#serve('hint', turn, () => {
        unwrap(this.#play({ kind: 'hint', by: turn.side }));
        const odds = { chances: Array(this.game.setup.rules.size ** 2).fill(0.17), exact: true };
        return ok({ odds, cells: [44], reason: { code: 'room' } });
      }),
    savePencil: ({ cells, ...turn }) =>
      this.#serve('savePencil', turn, () => {
        this.pencil[turn.side] = cells;
        return ok(null);
      }),
    saveMarks: (turn) => this.#serve('saveMarks', turn, () => ok(null)),
    takeSeat: (turn) =>
      this.#serve('takeSeat', turn, () =>
        ok({ view: this.view(turn.side), pencil: this.pencil[turn.side], marked: [] }),
      ),
    continueGame: (turn) => this.#serve('continueGame', turn, () => ok(this.view(turn.side))),
  };

  constructor(public game: Game) {}

  view(side: Side = 0): View {
    return viewOf(this.game, side);
  }

  /** Delivers the replies that are due, and those to any request that they lead to. */
  async reply(): Promise<void> {
    for (await settle(); this.#replies.length > 0; await settle()) this.#replies.shift()();
  }

  computerFires(names: string): void {
    this.game = after(this.game, names);
    this.push('gameChanged', this.view());
  }

  push<Name extends keyof PlayEvents>(name: Name, payload: PlayEvents[Name]): void {
    for (const entry of this.listeners) if (entry.name === name) entry.listener(payload as never);
  }

  #serve<T>(
    name: string,
    { side, revision }: GameRequest,
    action: () => Result<T>,
  ): Promise<Result<T>> {
    this.requests.push(name);
    const current = side === sideAtKeyboard(this.game) && !isStale(this.game, side, revision);
    const result = current ? action() : refuse('stale-request');
    return new Promise((resolve) => this.#replies.push(() => resolve(result)));
  }

  #play(move: Move): Result<View> {
    const next = play(this.game, move);
    if (!next.ok) return next;
    this.game = next.value;
    return ok(this.view(move.by));
  }
}
