/** The first puzzle, which teaches the rules. It is small, and needs only Easy steps. */
export const TUTORIAL_PUZZLE = '3,2,1 3,0,1,2,0 1,2,1,0,2 .#.../...../...../...../.....';
