/** The kinds of position that can be generated. These names are stored and exported. */
export const THEMES = ['finish', 'search', 'last-ship', 'touching'] as const;
export type Theme = (typeof THEMES)[number];

/** Where a drill comes from. */
export const TOPICS = ['mistakes', ...THEMES] as const;
export type Topic = (typeof TOPICS)[number];
