export const trainingMessages = {} as const;
