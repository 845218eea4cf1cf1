import { expect, test } from 'vitest';
import { chooseLanguage } from './choose-language';

test.each([
  [null, ['de-AT', 'en'], 'de', 'de-AT'],
  [null, ['it-IT', 'fr_CA.UTF-8'], 'fr', 'fr-CA'],
  [null, ['pt-PT'], 'pt-BR', 'pt-PT'],
  [null, ['zh-Hans-SG'], 'zh-CN', 'zh-Hans-SG'],
  [null, ['zh-TW'], 'en', 'en-TW'],
  [null, ['C', 'it'], 'en', 'en'],
  [null, [], 'en', 'en'],
  ['ru', ['en-GB'], 'ru', 'ru'],
  ['en', ['ja', 'en-GB'], 'en', 'en-GB'],
  ['tlh', ['es-419'], 'es', 'es-419'],
])('with %s chosen on a system of %j, it is %s as in %s', (chosen, system, language, locale) => {
  expect(chooseLanguage(chosen, system)).toEqual({ language, locale });
});
