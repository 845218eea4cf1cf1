export const progressMessages = {} as const;
