import type { RepairProgress } from '../../contract/shell';
import { inProcess } from '../workers/in-process';
import { RunningWorker } from '../workers/running-worker';
import type { UpkeepWorker } from './recovery-worker';
import workerPath from './recovery-worker?modulePath';

export type Upkeep = RunningWorker<UpkeepWorker, RepairProgress>;

export const startUpkeep = (
  name: string,
  onProgress?: (progress: RepairProgress) => void,
): Upkeep => new RunningWorker(inProcess(workerPath, name), onProgress);
