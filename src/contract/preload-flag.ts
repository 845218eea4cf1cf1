/** Hands the contract's operation names to the preload, which then need not load the schemas. */
export const OPERATIONS_FLAG = '--battleship-operations=';
