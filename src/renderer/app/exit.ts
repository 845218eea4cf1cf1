import { createContext } from 'svelte';

/** Where a screen leads unless it names its own way back. A phone's page has no menu. */
export const [getExit, setExit] = createContext<{ readonly toMenu?: () => void }>();
