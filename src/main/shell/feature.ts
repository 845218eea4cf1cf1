import { app, clipboard, nativeTheme } from 'electron';
import type { settingsOperations } from '../../contract/settings';
import type { shellOperations } from '../../contract/shell';
import { ok } from '../../core/result';
import { voidHandler, type Feature } from '../ipc/handlers';
import type { Stores } from '../store/stores';
import { readTranslations, setLanguage } from './language';
import { logError } from '../system/log';

type Operation = keyof typeof settingsOperations | keyof typeof shellOperations;

export function shellFeature({ settings, games, guard: { write } }: Stores): Feature<Operation> {
  const { theme, language } = settings.read();
  nativeTheme.themeSource = theme;
  setLanguage(language);
  return {
    handlers: {
      readTranslations,
      readSettings: () => ok(settings.read()),
      async changeSettings(changes) {
        await write(() => settings.write(changes));
        if (changes.theme) nativeTheme.themeSource = changes.theme;
        if (changes.language !== undefined) setLanguage(changes.language);
        return ok(settings.read());
      },
      forgetHabits: voidHandler(() =>
        write(() => settings.write({ forgottenAt: games.latestOrder() })),
      ),
      copyText: voidHandler(({ text }) => clipboard.writeText(text)),
      logError: voidHandler(({ text }) => logError(text)),
      quit: voidHandler(() => app.quit()),
    },
  };
}
