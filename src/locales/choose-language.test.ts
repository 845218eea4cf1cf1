import { expect, test } from 'vitest';
import { chooseLanguage } from './choose-language';

test.each([
  [null, ['de-AT', 'en'], 'de', 'de-AT'],
  [null, ['it-IT', 'fr_CA.UTF-8'], 'fr', 'fr-CA'],
  [null, ['pt-PT'], 'pt-BR', 'pt-PT'],
  [null, ['zh-Hans-SG'], 'zh-CN', 'zh-Hans-SG'],
  [null, ['zh-TW'], 'en', 'en-TW'],
  [null, ['zh-TW', 'zh'], 'en', 'en-TW'],
  [null, ['zh-HK', 'zh', 'de-DE', 'de'], 'de', 'de-DE'],
  [null, ['zh-TW', 'zh', 'en'], 'en', 'en'],
  [null, ['zh-TW', 'zh-CN', 'zh'], 'zh-CN', 'zh-CN'],
  [null, ['zh'], 'zh-CN', 'zh'],
  [null, ['C', 'it'], 'en', 'en'],
  [null, [], 'en', 'en'],
  ['ru', ['en-GB'], 'ru', 'ru'],
  ['en', ['ja', 'en-GB'], 'en', 'en-GB'],
  ['tlh', ['es-419'], 'es', 'es-419'],
])('with %s chosen on a system of %j, it is %s as in %s', (chosen, system, language, locale) => {
  expect(chooseLanguage(chosen, system)).toEqual({ language, locale });
});

test.each([
  [null, ['en-US', 'en'], 'de_DE.UTF-8', 'de-DE'],
  [null, ['pl-PL', 'pl'], 'pl_PL', 'pl-PL'],
  ['en', ['en-US'], 'en_GB', 'en-GB'],
  ['ru', ['en-US'], 'de_DE@euro', 'de-DE'],
  ['ru', ['en-US'], 'en_US.UTF-8', undefined],
  [null, ['de-DE'], 'C.UTF-8', undefined],
  [null, ['de-DE'], 'POSIX', undefined],
])(
  'with %s chosen on a system of %j, the format %s gives dates as in %s',
  (chosen, system, regional, dates) => {
    expect(chooseLanguage(chosen, system, regional).dateLocale).toBe(dates);
  },
);
