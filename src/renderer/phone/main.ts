// The page that the app serves to a phone. It has no bridge: all that it knows comes over `HostLink`.
import { mount } from 'svelte';
import type { Translations } from '../../contract/shell';
import { chooseLanguage } from '../../locales/choose-language';
import { setTranslations } from '../../locales/locale';
import { translate } from '../../locales/translate';
import { keepFocus } from '../ui/focus';
import { toast } from '../ui/notice.svelte';
import PhonePage from './PhonePage.svelte';
import '../styles/tokens.css';
import '../styles/fonts.css';
import '../styles/base.css';
import '../styles/controls.css';
import './handheld.css';

const choice = chooseLanguage(null, navigator.languages);
const words = await fetch(`/words/${choice.language}.json`);
const catalogue = (await words.json()) as Translations['catalogue'];
setTranslations({ ...choice, catalogue });
document.documentElement.lang = choice.language;
document.title = translate('app.name');

const report = (error: unknown): void =>
  toast.showFailure(translate('app.error', { detail: String(error) }));
addEventListener('error', ({ error, message }) => report(error ?? message));
addEventListener('unhandledrejection', ({ reason }) => report(reason));
// A new code for the same game differs only in its fragment.
addEventListener('hashchange', () => location.reload());
keepFocus();
mount(PhonePage, { target: document.body });
