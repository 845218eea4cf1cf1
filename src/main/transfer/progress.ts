import type { TransferProgress } from '../../contract/transfer';

export type OnProgress = (progress: TransferProgress) => void;

export const GAMES_PER_REPORT = 100;
