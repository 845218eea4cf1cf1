import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { learnedOdds } from '../opponents/admiral';

const api = { learnedOdds };
export type AnalysisWorker = typeof api;

if (parentPort) expose(api, nodeEndpoint(parentPort));
