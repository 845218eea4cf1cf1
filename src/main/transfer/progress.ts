export type Progress =
  | { readonly stage: 'starting' | 'storing' }
  | {
      /** Reading is counted in bytes, and the others in games. */
      readonly stage: 'reading' | 'checking' | 'writing';
      readonly done: number;
      readonly total: number;
    };

export type OnProgress = (progress: Progress) => void;

export const GAMES_A_REPORT = 100;
