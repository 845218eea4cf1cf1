export const forecastMessages = {} as const;
