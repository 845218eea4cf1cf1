import type { Database } from 'better-sqlite3';
import * as z from 'zod';
import { settingsSchema, type Settings } from '../../contract/settings';
import { levelSchema } from '../../core/game/schemas';
import { QUICK, RULE_SETS } from '../../core/rules/rules';
import { rulesSchema } from '../../core/rules/schemas';
import { DEFAULT_NAMES, sameName, unusedName } from '../../core/rules/names';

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
  puzzleClock: true,
  playerName: DEFAULT_NAMES.player,
  onlineAtLaunch: false,
  learning: true,
  forgottenAt: 0,
  lastGame: {
    rules: QUICK.name,
    level: 'cadet',
    first: 'player',
    twoPlayers: false,
    names: null,
    sharedScreen: true,
  },
  lastPuzzle: { size: 6, grade: 'easy' },
  puzzleEntry: null,
  fleetDrafts: [],
  houseRules: [],
  statisticsFilter: { rules: null, opponent: null, days: null, includeAssisted: true },
  window: null,
  lastFolder: null,
});

const storedSchema = settingsSchema
  .extend({
    // The first release had neither switch, and kept names only after a game between two people.
    // Earlier releases kept a level for each rule set, the latest last.
    lastGame: settingsSchema.shape.lastGame
      .partial({ twoPlayers: true, sharedScreen: true, level: true })
      .extend({ levels: z.array(z.tuple([z.string(), levelSchema])).default([]) })
      .transform(({ levels, ...last }) => ({
        ...last,
        level: last.level ?? levels.at(-1)?.[1] ?? 'cadet',
        twoPlayers: last.twoPlayers ?? last.names !== null,
        // Until two people have played, the switch was never theirs to set.
        sharedScreen: last.names === null || (last.sharedScreen ?? true),
      })),
    // Presets are the player's own work, so one that is damaged does not take the rest with it.
    houseRules: z
      .array(z.unknown())
      .transform((presets) =>
        presets.flatMap((preset) => rulesSchema.safeParse(preset).data ?? []),
      ),
  })
  .partial();

/** The changes, if any, that number a preset whose name has since been given to a built-in rule set. */
function renamePresets({ houseRules, lastGame }: Settings): Partial<Settings> {
  const builtIn = RULE_SETS.map(({ name }) => name);
  const taken = [...builtIn, ...houseRules.map(({ name }) => name)];
  const clashing = houseRules.filter(({ name }) => builtIn.some((it) => sameName(it, name)));
  if (clashing.length === 0) return {};
  const renamed = (name: string): string =>
    clashing.some((preset) => preset.name === name) ? unusedName(name, taken) : name;
  return {
    houseRules: houseRules.map((preset) => ({ ...preset, name: renamed(preset.name) })),
    lastGame: { ...lastGame, rules: renamed(lastGame.rules) },
  };
}

export class SettingsStore {
  constructor(private readonly database: Database) {}

  read(): Settings {
    const stored = this.#stored();
    return { ...stored, ...renamePresets(stored) };
  }

  /** A stored value that is no longer valid gives way to its default. */
  #stored(): Settings {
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
      const renames = Object.entries<unknown>(renamePresets(this.#stored()));
      for (const [name, value] of [...renames, ...Object.entries<unknown>(changes)])
        if (value !== undefined) upsert.run(name, JSON.stringify(value));
    })();
  }
}
