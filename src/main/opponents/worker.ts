import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { chooseMove } from './choose';

const api = { chooseMove };
export type OpponentWorker = typeof api;

if (parentPort) expose(api, nodeEndpoint(parentPort));
