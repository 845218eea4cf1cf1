import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import { levelSchema, nameSchema, rulesSchema } from '../../core/game/schemas';
import { CLASSIC, LIMITS } from '../../core/rules/rules';

export const firstSchema = z.enum(['player', 'opponent', 'toss']);

export const settingsSchema = z.object({
  theme: z.enum(['system', 'dark', 'light']),
  speed: z.enum(['relaxed', 'normal', 'instant']),
  volume: z.int().min(0).max(100),
  muted: z.boolean(),
  letterMarks: z.boolean(),
  playerName: nameSchema,
  learning: z.boolean(),
  /** Admiral learns only from games that come after this in the order of play. */
  forgottenAt: z.int(),
  /** The last choices on the New game screen. Each rule set remembers its own opponent. */
  lastGame: z.object({
    rules: nameSchema,
    levels: z.array(z.tuple([nameSchema, levelSchema])),
    first: firstSchema,
    /** The two players' names, if the last game was between two people. */
    names: z.tuple([nameSchema, nameSchema]).nullable(),
  }),
  houseRules: z.array(rulesSchema).max(LIMITS.presets),
  window: z
    .object({
      bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }),
      maximized: z.boolean(),
      fullScreen: z.boolean().default(false),
    })
    .nullable(),
  /** Where the file dialogs open. */
  lastFolder: z.string().nullable(),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  speed: 'normal',
  volume: 60,
  muted: false,
  letterMarks: false,
  playerName: 'Player',
  learning: true,
  forgottenAt: 0,
  lastGame: { rules: CLASSIC.name, levels: [], first: 'player', names: null },
  houseRules: [],
  window: null,
  lastFolder: null,
};

/** Presets are the player's own work, so one that is damaged does not take the rest with it. */
const storedSchema = settingsSchema
  .extend({
    houseRules: z
      .array(z.unknown())
      .transform((presets) =>
        presets.flatMap((preset) => rulesSchema.safeParse(preset).data ?? []),
      ),
  })
  .partial();

export class SettingsStore {
  constructor(private readonly database: Database) {}

  /** A stored value that is no longer valid gives way to its default. */
  read(): Settings {
    const rows = this.database
      .prepare<[], { name: string; value: string }>(
        'SELECT name, value FROM settings WHERE json_valid(value)',
      )
      .all();
    return rows.reduce<Settings>((settings, { name, value }) => {
      const stored = storedSchema.safeParse({ [name]: JSON.parse(value) as unknown });
      return { ...settings, ...stored.data };
    }, DEFAULT_SETTINGS);
  }

  write(changes: Partial<Settings>): void {
    const upsert = this.database.prepare('REPLACE INTO settings (name, value) VALUES (?, ?)');
    this.database.transaction(() => {
      for (const [name, value] of Object.entries<unknown>(changes))
        if (value !== undefined) upsert.run(name, JSON.stringify(value));
    })();
  }
}
