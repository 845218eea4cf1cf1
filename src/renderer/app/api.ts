import type { Bridge } from '../../contract/operations';

declare global {
  interface Window {
    readonly battleship: Bridge;
  }
}

export const api = window.battleship;
