import type { RepairProgress } from '../../contract/shell';
import { inProcess } from '../workers/in-process';
import { RunningWorker } from '../workers/running-worker';
import type { RecoveryWorker } from './recovery-worker';
import workerPath from './recovery-worker?modulePath';

export type RecoveryProcess = RunningWorker<RecoveryWorker, RepairProgress>;

export const startRecoveryProcess = (
  name: string,
  onProgress?: (progress: RepairProgress) => void,
): RecoveryProcess => new RunningWorker(inProcess(workerPath, name), onProgress);
