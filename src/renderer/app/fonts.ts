import { translate } from '../../locales/translate';

/** The faces for this language's script, so that the menu is laid out once. */
export function loadFonts(): Promise<unknown> {
  const sample = translate('menu.tagline');
  const faces = [...document.fonts].map(({ weight, family }) => `${weight} 1rem "${family}"`);
  return Promise.allSettled([...new Set(faces)].map((face) => document.fonts.load(face, sample)));
}
