// `npm run -s puzzle`: the puzzle solver and maker on standard input and output.
import { answerLines } from './lines';
import { answerPuzzleLine } from './puzzle-protocol';

answerLines(answerPuzzleLine);
