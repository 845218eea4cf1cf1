// What is chosen on the New game screen, and how it is remembered.
import type { OpponentKind } from '../../../contract/history';
import type { Settings } from '../../../contract/settings';
import type { ServiceRecord } from '../../../contract/statistics';
import type { Level } from '../../../core/game/sides';
import { LIMITS } from '../../../core/rules/rules';
import { translate } from '../../../locales/translate';
import { DEFAULT_NAMES, isTooLong, sameName } from '../../../core/rules/names';

export interface NewGameForm {
  /** The name of the rules. */
  rules: string;
  /** Until one is chosen, `offeredLevel` is. */
  opponent?: OpponentKind;
  first: Settings['lastGame']['first'];
  /** As they are typed. */
  names: [string, string];
  sharedScreen: boolean;
}

let formDraft: Partial<NewGameForm> = {};

/** Saves values for the next call of `initialForm`. */
export function saveFormDraft(choices: Partial<NewGameForm>): void {
  formDraft = choices;
}

/** Saving or deleting a preset chooses the rules itself. */
export function forgetChosenRules(): void {
  delete formDraft.rules;
}

export function initialForm({ lastGame, playerName }: Settings): NewGameForm {
  const { rules, first, twoPlayers, names, sharedScreen } = lastGame;
  const choices: NewGameForm = {
    rules,
    opponent: twoPlayers ? 'friend' : undefined,
    first,
    names: [names?.[0] ?? playerName, names?.[1] ?? DEFAULT_NAMES.friend],
    sharedScreen,
    ...formDraft,
  };
  formDraft = {};
  return choices;
}

/** The choices for two players and those for the computer are remembered separately. */
export function lastGameFrom(
  { lastGame, playerName }: Settings,
  { rules, opponent, first, names, sharedScreen }: Required<NewGameForm>,
): Settings['lastGame'] {
  const last = { ...lastGame, rules, first, twoPlayers: opponent === 'friend' };
  if (opponent === 'friend')
    return { ...last, names: [names[0] === playerName ? null : names[0], names[1]], sharedScreen };
  return { ...last, level: opponent };
}

/** Cadet until the player has won a game, and after that their last choice. */
export const offeredLevel = (
  { level }: Settings['lastGame'],
  record: ServiceRecord['opponents'] | undefined,
): Level => (record && Object.values(record).every(({ wins }) => wins === 0) ? 'cadet' : level);

/** The error message for two tidied names, if they are not valid. */
export function namesProblem(names: [string, string]): string | undefined {
  if (names.includes('') || sameName(...names)) return translate('new-game.bad-names');
  if (names.some(isTooLong)) return translate('new-game.long-name', { most: LIMITS.nameLength });
  return undefined;
}
