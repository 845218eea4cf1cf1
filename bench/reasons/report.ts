import { HOUSE_RULES } from '../../src/core/coach/reasons/testing';
import { RULE_SETS } from '../../src/core/rules/rules';

export { printCheck } from './check';
export { printCosts } from './costs';
export { printShares } from './shares';

export const RULES = [...RULE_SETS, ...HOUSE_RULES];
