import { battle } from './en/battle';
import { core } from './en/core';
import { main } from './en/main';
import { screens } from './en/screens';
import { transfer } from './en/transfer';

export const en = { ...core, ...main, ...transfer, ...battle, ...screens } as const;
