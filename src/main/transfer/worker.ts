// The entry of the utility process that does one import or export.
import { once } from 'node:events';
import type { Result } from '../engine/result';
import { faultOf } from '../store/faults';
import { exportGames, type ExportJob } from './export';
import { importGames, type ImportJob } from './import';
import type { Progress } from './progress';

export type Job = ({ kind: 'import' } & ImportJob) | ({ kind: 'export' } & ExportJob);

export type Message<Report> =
  | { readonly progress: Progress }
  | { readonly result: Result<Report> }
  | { readonly failure: string; readonly damaged: boolean };

const post = (message: Message<unknown>): void => process.parentPort.postMessage(message);

process.parentPort.once('message', ({ data: job }: { data: Job }) => {
  const onProgress = (progress: Progress): void => post({ progress });
  const work =
    job.kind === 'import'
      ? importGames(job, onProgress, once(process.parentPort, 'message'))
      : exportGames(job, onProgress);
  work.then(
    (result) => post({ result }),
    (error: unknown) =>
      post({
        failure: error instanceof Error ? error.message : String(error),
        damaged: faultOf(error, job.databaseFile) === 'damaged',
      }),
  );
});
