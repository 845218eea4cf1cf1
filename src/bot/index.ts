// `npm run -s bot`: an opponent on standard input and output.
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { EXPECTATIONS } from '../core/game/habits';
import { LEVELS } from '../core/game/sides';
import { createRandom, SEEDS } from '../core/random';
import { answerLines, orExit } from './lines';
import { Bot } from './protocol';

const USAGE = `Usage: npm run -s bot -- --level ${LEVELS.join('|')} [--expect ${EXPECTATIONS.join('|')}] [--seed NUMBER]`;

function botFromArguments(): Bot {
  const { values } = parseArgs({
    options: { level: { type: 'string' }, expect: { type: 'string' }, seed: { type: 'string' } },
  });
  const level = LEVELS.find((known) => known === values.level);
  if (!level)
    throw new Error(values.level ? `There is no level "${values.level}".` : 'Choose a level.');
  const expects = EXPECTATIONS.find((known) => known === values.expect);
  if (values.expect !== undefined && !expects)
    throw new Error(`It cannot expect "${values.expect}", only ${EXPECTATIONS.join(' or ')}.`);
  if (expects && level !== 'admiral') throw new Error('Only admiral takes --expect.');
  const { seed = String(randomInt(SEEDS)) } = values;
  if (!/^\d+$/.test(seed) || Number(seed) >= SEEDS)
    throw new Error(`A seed is a whole number from 0 to ${SEEDS - 1}.`);
  return new Bot(level, createRandom(Number(seed)), expects);
}

const bot = orExit(botFromArguments, (message) => `${message}\n${USAGE}`);
answerLines((line) => bot.handleLine(line));
