import { describe, expect, test } from 'vitest';
import { LatinTyping } from './latin-keys';

const US = 'qwertyuiopasdfghjklzxcvbnm,1234567890 ';
/** What each layout gives, without Shift, for the keys of `US`. */
const LAYOUTS = {
  Russian: 'йцукенгшщзфывапролдячсмитьб1234567890 ',
  Greek: ';ςερτυθιοπασδφγηξκλζχψωβνμ,1234567890 ',
  Hebrew: "/'קראטוןםפשדגכעיחלךזסבהנמצת1234567890 ",
  Thai: 'ๆไำพะัีรนยฟหกดเ้่าสผปแอิืทมๅ/-ภถุึคตจ ',
  Czech: 'qwertzuiopasdfghjklyxcvbnm,+ěščřžýáíé ',
};
const FRENCH = 'azertyuiopqsdfghjklwxcvbn,;&é"\'(-è_çà ';

const codeOf = (key) =>
  ({ ',': 'Comma', ' ': 'Space' })[key] ??
  `${/\d/.test(key) ? 'Digit' : 'Key'}${key.toUpperCase()}`;

/** Presses the keys that give `text` on the layout `written`, while `layout` is in force. */
function type(layout, text, { words = [], written = US } = {}) {
  const typing = new LatinTyping(words);
  return Array.from(text, (letter) => written.indexOf(letter))
    .map((at) => ({ key: layout[at], code: codeOf(US[at]), shiftKey: false }))
    .reduce((before, press) => typing.afterPress(before, press), '');
}

const RUSSIAN_WORDS = ['вправо', ' по горизонтали', ' г', 'вниз', ' по вертикали'];

test.each(Object.entries(LAYOUTS))('the keys of every cell give that cell in %s', (_, layout) => {
  for (const letter of 'abcdefghijklmno')
    for (let number = 1; number <= 15; number++) {
      const keys = `${letter}${number} v,${number}${letter} across`;
      expect(type(layout, keys, { words: RUSSIAN_WORDS }).toLowerCase()).toBe(keys);
    }
});

test.each([
  ['в5 вниз', 'D5 вниз'],
  ['в5вправо', 'D5вправо'],
  ['по вертикали п10', 'по вертикали G10'],
  ['п1 по горизонтали', 'G1 по горизонтали'],
  ['и2 г', 'B2 г'],
])('a Russian direction stays Russian: %s', (typed, shown) => {
  const { Russian } = LAYOUTS;
  expect(type(Russian, typed, { words: RUSSIAN_WORDS, written: Russian })).toBe(shown);
});

test.each([
  ['a&à v', 'a10 v'],
  ["l' h", 'l4 h'],
  ["bé à l'horizontale", "b2 à l'horizontale"],
  ['b&à à la verticale', 'b10 à la verticale'],
])('a French keyboard keeps its letters, and needs no Shift for digits: %s', (typed, shown) => {
  const words = ['à l’horizontale', 'à la verticale', 'h', 'v'];
  expect(type(FRENCH, typed, { words, written: FRENCH })).toBe(shown);
});

test.each([
  ['1054-stk5-jjke-vp', '1054-stk5-jjke-vp'],
  ['b-5', 'b-5'],
  ['b-', 'b6'],
])('a French keyboard’s dash, among digits typed with Shift: %s', (typed, shown) => {
  const typing = new LatinTyping([]);
  const presses = Array.from(typed, (key) => ({
    key,
    code: codeOf(key === '-' ? '6' : key),
    shiftKey: /\d/.test(key),
  }));
  expect(presses.reduce((before, press) => typing.afterPress(before, press), '')).toBe(shown);
});

describe('an input method', () => {
  test.each([
    ['第', 'KeyD Digit5', 'D5'],
    ['あ１０', 'KeyA Digit1 Digit0 Enter', 'A10'],
    ['え３', 'KeyE Digit4 Backspace Digit3 Enter', 'E3'],
    ['ㅇ', 'KeyD Digit5', 'D'],
    ['ｃー３', 'KeyC Minus Digit3', 'ｃー３'],
    ['横', 'KeyH Digit1', '横'],
    ['第', '', '第'],
  ])('that makes %s of the keys %s gives %s', (composed, codes, shown) => {
    const presses = codes.split(' ').map((code) => ({ key: 'Process', code, shiftKey: false }));
    expect(new LatinTyping(['横', 'h']).afterComposing(composed, presses)).toBe(shown);
  });
});
