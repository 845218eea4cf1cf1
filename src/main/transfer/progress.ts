export type Progress =
  | { readonly stage: 'reading' | 'storing' }
  | { readonly stage: 'checking' | 'writing'; readonly done: number; readonly total: number };

export type OnProgress = (progress: Progress) => void;

export const GAMES_A_REPORT = 100;
