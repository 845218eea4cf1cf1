import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import { CONNECTION_MODES, type IssuedInvitation } from '../../contract/remote';
import { idSchema } from '../../core/game/schemas';
import { rulesSchema } from '../../core/rules/schemas';
import { readPrivate, writePrivate } from './private-settings';
import type { RemoteGameStore } from './remote-games';

/** Each costs a listener. Those that are used or withdrawn make way for new ones. */
export const MAX_INVITATIONS = 5;

const storedSchema = z.array(
  z.object({
    code: z.string(),
    game: idSchema,
    rules: rulesSchema,
    reach: z.enum(CONNECTION_MODES),
    expiresAt: z.number(),
    withdrawn: z.literal(true).optional(),
  }),
);
type Stored = IssuedInvitation & { readonly withdrawn?: true };

/** The player's invitations, latest first. They are kept so that quitting does not end them. */
export class InvitationStore {
  constructor(
    private readonly database: Database,
    private readonly games: RemoteGameStore,
    private readonly now: () => number,
  ) {}

  /** Includes those that are used or withdrawn, so that a late guest can be told. */
  unexpired(): Stored[] {
    const stored = readPrivate(this.database, 'invitations', storedSchema) ?? [];
    return stored.filter(({ expiresAt }) => expiresAt > this.now());
  }

  open(): IssuedInvitation[] {
    return this.unexpired().filter((it) => this.#isOpen(it));
  }

  add(invitation: IssuedInvitation): void {
    const closed = this.unexpired().filter((it) => !this.#isOpen(it));
    const open = [invitation, ...this.open()];
    this.#write([...open, ...closed.slice(0, Math.max(0, MAX_INVITATIONS - open.length))]);
  }

  withdraw(game: string): void {
    this.#write(this.unexpired().map((it) => (it.game === game ? { ...it, withdrawn: true } : it)));
  }

  #isOpen({ withdrawn, game }: Stored): boolean {
    return !withdrawn && !this.games.isTaken(game);
  }

  #write(invitations: readonly Stored[]): void {
    writePrivate(this.database, 'invitations', invitations);
  }
}
