import { mount, unmount } from 'svelte';
import { translate } from '../locales/translate';
import { api } from './app/api';
import App from './App.svelte';
import { navigation } from './app/navigation.svelte';
import { settings } from './app/settings.svelte';
import { loadTranslations, loadFonts } from './app/translations.svelte';
import RepairProgress from './features/repair/RepairProgress.svelte';
import { keepFocus } from './ui/focus';
import { toast } from './ui/notice.svelte';
import './styles/tokens.css';
import './styles/fonts.css';
import './styles/base.css';
import './styles/controls.css';

function report(error: unknown): void {
  toast.showFailure(translate('app.error', { detail: String(error) }));
  const text = (error instanceof Error && error.stack) || String(error);
  void api.logError({ text: text.slice(0, 5000) });
}

addEventListener('error', ({ error, message }) => report(error ?? message));
addEventListener('unhandledrejection', ({ reason }) => report(reason));
keepFocus();

// The settings do not load until any repair of the database has finished.
const settingsLoaded = settings.load();
await loadTranslations();
const waiting = mount(RepairProgress, { target: document.body });
await Promise.all([settingsLoaded, loadFonts()]);
await unmount(waiting);
// The app may be online already, from launch or from before the page crashed. This brings its status.
void api.leaveRemoteGame();
if (location.hash) await navigation.reopen(location.hash);
mount(App, { target: document.body });
