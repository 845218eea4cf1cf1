import { expect, test } from 'vitest';

const FILES = import.meta.glob<Record<string, string>>('./translations/*.json', {
  import: 'default',
  eager: true,
});

/** The one word for each thing, a message that has it, and the other words that are never used. */
const GLOSSARY: [language: string, word: string, key: string, others: RegExp][] = [
  ['de', 'Zielwahl', 'review.accuracy', /genauigkeit|präzision/i],
  ['es', 'Táctica', 'review.accuracy', /\bprecisión/i],
  ['es', 'Disparos', 'statistics.shots', /\btiros?\b/i],
  ['es', 'Impactos', 'score.hits', /^aciertos|de aciertos/i],
  ['es', 'Longitud', 'house-rules.ship-length', /tamaño de(l| los) barco/i],
  ['fr', 'Tactique', 'review.accuracy', /\bprécision/i],
  ['fr', 'Impacts', 'score.hits', /tirs? réussi/i],
  ['fr', 'Longueur', 'house-rules.ship-length', /taille d(u|es) navire/i],
  ['ja', '判断力', 'review.accuracy', /判断精度/],
  ['ja', '課題', 'lesson.title', /教訓/],
  ['ja', '大佐', 'level.captain', /艦長/],
  ['ja', 'ウィンドウ', 'menu-bar.window', /ウインドウ/],
  ['ja', '斉射', 'rules-name.Salvo', /一斉射撃/],
  ['ja', '修復', 'recovery.repair', /復旧/],
  ['pt-BR', 'Tática', 'review.accuracy', /\bprecisão/i],
  ['pt-BR', 'Tiros', 'statistics.shots', /\bdisparos?\b/i],
  ['ru', 'Тактика', 'review.accuracy', /(?<![а-я])точност/i],
  ['ru', 'Попадание', 'help.mark-hit', /(?<![а-я])ранен/i],
  ['ru', 'Потоплен', 'help.mark-sunk', /(?<![а-я])убит/i],
  ['ru', 'Восстановление', 'repair.title', /исправлени/i],
  ['zh-CN', '判断力', 'review.accuracy', /决策质量/],
  ['zh-CN', '名字', 'settings.player-name', /昵称/],
];

test.each(GLOSSARY)('%s says %s, and nothing else for it', (language, word, key, others) => {
  const catalogue = FILES[`./translations/${language}.json`];
  expect(catalogue[key]).toContain(word);
  // A search for the app should find it by any word.
  const shown = Object.entries(catalogue).filter(([it]) => it !== 'desktop.keywords');
  expect(shown.filter(([, message]) => others.test(message))).toEqual([]);
});
