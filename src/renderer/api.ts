import type { Bridge } from '../preload/contract';

declare global {
  interface Window {
    readonly battleship: Bridge;
  }
}

export const api = window.battleship;
