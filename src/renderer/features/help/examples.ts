import { answerShots } from '../../../core/game/referee';
import { unwrap } from '../../../core/result';
import { parseCell, parsePlacement } from '../../../core/rules/coordinates';
import {
  BATTLE_BOATS,
  BATTLE_BOATS_MIXED,
  CLASSIC,
  SALVO,
  SEA_BATTLE,
  type Rules,
} from '../../../core/rules/rules';
import { enemyPicture, ownPicture, type Picture } from '../../board/picture';

export interface Lesson {
  readonly rules: Rules;
  readonly points: readonly string[];
  /** The example: a fleet and the shots at it, as a player would type them, and what happened. */
  readonly fleet: string;
  readonly shots: string;
  readonly story: string;
}

export const LESSONS: readonly Lesson[] = [
  {
    rules: CLASSIC,
    points: [
      'The board is 10×10. Letters label the rows, so B3 is row 2, column 3.',
      'The fleet is an Aircraft Carrier of 5 cells, a Battleship of 4, a Submarine and a Destroyer of 3, and a Patrol Boat of 2. Ships may touch.',
      'A turn is one shot. The enemy’s surviving ships are shown at the end.',
    ],
    fleet: 'I2h B9v D2v G5h C5h',
    shots: 'B3 E7 C5 C6 I4',
    story: 'B3 and E7 missed. C5 hit, and C6 sank the Patrol Boat. I4 hit a ship not yet named.',
  },
  {
    rules: BATTLE_BOATS,
    points: [
      'The board is 8×8. Letters label the columns, so B3 is column 2, row 3.',
      'The fleet is five Boats of one cell, so every hit sinks one. Boats may touch.',
      'A turn is one shot. Boats that you never find are never shown.',
    ],
    fleet: 'F2 B6 D4 G7 H4',
    shots: 'B3 F6 D4',
    story: 'B3 and F6 missed. D4 sank a Boat.',
  },
  {
    rules: BATTLE_BOATS_MIXED,
    points: [
      'The board is 8×8, with letters on the columns, as in Battle Boats.',
      'The fleet is a Carrier of 3 cells, two Submarines of 2 and two Destroyers of 1. Ships may touch.',
      'A turn is one shot. Ships that you never find are never shown.',
    ],
    fleet: 'D2h B5v F7h H4 D5',
    shots: 'B3 E2 B5 B6',
    story: 'B3 missed. E2 hit something. B5 hit, and B6 sank a Submarine.',
  },
  {
    rules: SALVO,
    points: [
      'The board and the fleet are as in Classic.',
      'A turn is a salvo: one shot for each of your own ships still afloat. Mark the cells and press Fire salvo, or type them all, such as A1 B2 C3.',
      'Every cell is chosen before any is answered.',
    ],
    fleet: 'B2v H4h B7h D9v E4h',
    shots: 'C4 G7 J2 E5 H6',
    story: 'One salvo of five. C4, G7 and J2 missed. E5 and H6 hit.',
  },
  {
    rules: SEA_BATTLE,
    points: [
      'The board is 10×10, with letters on the columns.',
      'The fleet is a Battleship of 4 cells, two Cruisers of 3, three Destroyers of 2 and four Patrol Boats of 1. No two may touch, even at a corner.',
      'After a hit you fire again. The water round a wreck is marked for you.',
    ],
    fleet: 'A1h J1v A8v D4h G7v D10h G2 A5 J6 I10',
    shots: 'D4 E4 G7 H7',
    story: 'One turn. D4 hit, and E4 sank a Destroyer. G7 hit. H7 missed, which ended the turn.',
  },
  {
    rules: {
      ...CLASSIC,
      name: 'House rules',
      size: 6,
      namesHits: true,
      fleet: [
        { name: 'Cruiser', length: 4 },
        { name: 'Submarine', length: 2 },
        { name: 'Boat', length: 1 },
      ],
    },
    points: [
      'Choose House rules in New game for a board from 5×5 to 15×15, with up to 12 ships of 1 to 6 cells.',
      'Decide whether ships may touch, what a turn is, and whether every hit names its ship. Save the result as a preset.',
    ],
    fleet: 'B2h D5v F1',
    shots: 'B3 D2',
    story: 'B3 hit the Cruiser, and D2 missed.',
  },
];

/** Ways to play that suit any rules, and need no picture. */
export const TOPICS: readonly [title: string, text: string][] = [
  [
    'Two players',
    'Choose Two players as the opponent. A handover screen covers both fleets whenever the keyboard changes hands, and Statistics keeps your head-to-head record.',
  ],
  [
    'Challenges',
    'At the end of a game, Copy challenge gives a code that sets a friend the same rules, opponent and fleet. The Daily challenge is one fleet a day for everyone. A second go at a fleet counts as assisted.',
  ],
  [
    'Hints and review',
    'Hint shows the chance of a ship in every cell, and marks the game as assisted. Review grades each shot of a finished game, and tells your skill from your luck.',
  ],
];

/** The example as its owner sees it, and as the side firing at it does. */
export function drawLesson({ rules, fleet, shots }: Lesson): { hidden: Picture; seen: Picture } {
  const layout = fleet.split(' ').map((text) => unwrap(parsePlacement(rules, text, 1)));
  const cells = shots.split(' ').map((text) => unwrap(parseCell(rules, text)));
  const answered = answerShots(rules, layout, cells);
  return { hidden: ownPicture(rules, layout, answered), seen: enemyPicture(rules, answered) };
}
