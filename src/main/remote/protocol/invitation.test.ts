import { expect, test } from 'vitest';
import { formatCode, parseCode } from '../../../core/challenges/code';
import { dailyChallenge } from '../../../core/challenges/daily';
import { formatSymbols, INVITATION_PREFIX } from '../../../core/challenges/symbols';
import { ok, refuse } from '../../../core/result';
import { seeds } from '../../../core/testing';
import { en } from '../../../locales/en';
import { formatInvitation, parseInvitation, SECRET_SYMBOLS } from './invitation';

const secret = Array.from({ length: SECRET_SYMBOLS }, (_, index) => (index * 7) % 32);
const invitation = { reach: 'same-network', secret };
const code = formatInvitation(invitation);

test('it holds at least 80 random bits, in six groups of four', () => {
  expect(SECRET_SYMBOLS * 5).toBeGreaterThanOrEqual(80);
  expect(code).toMatch(/^(\w{4}-){5}\w{4}$/);
});

test.each([
  ['as it is', code],
  ['in lower case, with spaces', ` ${code.toLowerCase().replaceAll('-', ' ')} `],
  ['across lines', `${code.slice(0, 10)}\r\n${code.slice(10)}\n`],
  ['with l for 1, and long dashes', code.replace('1', 'l').replaceAll('-', '–')],
  ['in a message', `Fancy a game? Use “${code}”, see you there!`],
  [
    'in full-width letters',
    code.replace(/\w/g, (it) => String.fromCharCode(it.charCodeAt(0) + 0xfee0)),
  ],
])('it is read %s', (_, typed) => {
  expect(parseInvitation(typed)).toEqual(ok(invitation));
});

test('it is read in the sentence that Copy gives, in every language', () => {
  const translations = import.meta.glob('../../../locales/translations/*.json', {
    import: 'default',
    eager: true,
  });
  const sentences = [en, ...Object.values(translations)].map((it) => it['invite.message']);
  expect(sentences).toHaveLength(8);
  for (const sentence of sentences)
    for (const shift of seeds(32)) {
      const sent = { ...invitation, secret: secret.map((symbol) => (symbol * shift + 1) % 32) };
      expect(parseInvitation(sentence.replace('{code}', formatInvitation(sent)))).toEqual(ok(sent));
    }
});

test('any one wrong, missing or swapped symbol is called a mistyping', () => {
  const symbols = [...code.replaceAll('-', '')];
  const wrong = symbols.flatMap((symbol, at) => [
    symbols.with(at, symbol === 'X' ? 'Y' : 'X'),
    symbols.toSpliced(at, 1),
    ...(at > 0 && symbols[at - 1] !== symbol
      ? [symbols.toSpliced(at - 1, 2, symbol, symbols[at - 1])]
      : []),
  ]);
  for (const typed of wrong)
    expect(parseInvitation(typed.join(''))).toEqual(refuse('invitation-mistyped'));
});

test('what is not an invitation of this version is named', () => {
  expect(parseInvitation('  ')).toEqual(refuse('invitation-empty'));
  expect(parseInvitation(formatCode(dailyChallenge('2026-01-01')))).toEqual(
    refuse('invitation-is-challenge'),
  );
  expect(parseCode(code)).toEqual(refuse('code-is-invitation'));
  expect(parseInvitation(formatSymbols([INVITATION_PREFIX, 3, 0, ...secret, 5]))).toEqual(
    refuse('version-differs', { older: 'you' }),
  );
});
