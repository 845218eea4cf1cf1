import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import { settingsSchema, type Settings } from '../../contract/settings';
import { CLASSIC } from '../../core/rules/rules';
import { rulesSchema } from '../../core/rules/schemas';
import { DEFAULT_NAMES } from '../../core/rules/names';

export const defaultSettings = (): Settings => ({
  language: null,
  theme: 'system',
  speed: 'normal',
  volume: 60,
  muted: false,
  surf: true,
  letterMarks: false,
  boatLetters: true,
  confirmShots: false,
  finishHunt: false,
  finishHuntMentioned: false,
  playerName: DEFAULT_NAMES.player,
  learning: true,
  forgottenAt: 0,
  lastGame: {
    rules: CLASSIC.name,
    levels: [],
    first: 'player',
    twoPlayers: false,
    names: null,
    sharedScreen: false,
  },
  fleetDrafts: [],
  houseRules: [],
  statisticsFilter: { rules: null, opponent: null, days: null, includeAssisted: true },
  window: null,
  lastFolder: null,
});

const storedSchema = settingsSchema
  .extend({
    // The first release had neither switch, and kept names only after a game between two people.
    lastGame: settingsSchema.shape.lastGame
      .partial({ twoPlayers: true, sharedScreen: true })
      .transform((last) => ({
        ...last,
        twoPlayers: last.twoPlayers ?? last.names !== null,
        sharedScreen: last.sharedScreen ?? false,
      })),
    // Presets are the player's own work, so one that is damaged does not take the rest with it.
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
    }, defaultSettings());
  }

  write(changes: Partial<Settings>): void {
    const upsert = this.database.prepare('REPLACE INTO settings (name, value) VALUES (?, ?)');
    this.database.transaction(() => {
      for (const [name, value] of Object.entries<unknown>(changes))
        if (value !== undefined) upsert.run(name, JSON.stringify(value));
    })();
  }
}
