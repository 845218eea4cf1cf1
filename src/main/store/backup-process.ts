// Makes one backup. Checking a long history takes seconds, so it has a process of its own, which
// unlike a thread can be ended in the middle of a call to SQLite.
import { backUp } from './backups';
import { faultOf, type Fault } from './faults';

/** The one message that the process sends: null if the backup was made. */
export type BackupFailure = { readonly fault: Fault | undefined; readonly detail: string } | null;

const file = process.argv.at(-1) ?? '';
const report = (failure: BackupFailure): void => process.parentPort.postMessage(failure);

backUp(file, Date.now()).then(
  () => report(null),
  (error: unknown) => report({ fault: faultOf(error, file), detail: String(error) }),
);
