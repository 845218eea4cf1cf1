/** The language of the catalogue, which numbers and lists follow. Dates follow the system. */
export const currentLocale = (): string => 'en';
