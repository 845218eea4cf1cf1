// What saving or deleting a preset does to the settings.
import type { Settings } from '../../../contract/settings';
import { CLASSIC, type Rules } from '../../../core/rules/rules';

type Presets = Pick<Settings, 'houseRules' | 'lastGame'>;

/** Adds `rules` and chooses them. In place of the preset called `former`, they take its place and opponent. */
export function withPreset(
  { houseRules, lastGame }: Presets,
  rules: Rules,
  former?: string,
): Presets {
  const index = houseRules.findIndex(({ name }) => name === former);
  const levels = lastGame.levels
    .filter(([name]) => name === former || name !== rules.name)
    .map(([name, level]): [string, typeof level] => [name === former ? rules.name : name, level]);
  return {
    houseRules: index < 0 ? [...houseRules, rules] : houseRules.with(index, rules),
    lastGame: { ...lastGame, rules: rules.name, levels },
  };
}

export const withoutPreset = ({ houseRules, lastGame }: Presets, deleted: string): Presets => ({
  houseRules: houseRules.filter(({ name }) => name !== deleted),
  lastGame: {
    ...lastGame,
    rules: CLASSIC.name,
    levels: lastGame.levels.filter(([name]) => name !== deleted),
  },
});
