import { parseCell, parsePlacement } from '../../main/engine/coordinates';
import { unwrap } from '../../main/engine/result';
import { BATTLE_BOATS, BATTLE_BOATS_MIXED, CLASSIC, type Rules } from '../../main/engine/rules';
import { answerShots } from '../../main/engine/shots';
import { enemyPicture, ownPicture, type Picture } from '../board/picture';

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
];

/** The example as its owner sees it, and as the side firing at it does. */
export function drawLesson({ rules, fleet, shots }: Lesson): { hidden: Picture; seen: Picture } {
  const layout = fleet.split(' ').map((text) => unwrap(parsePlacement(rules, text, 1)));
  const cells = shots.split(' ').map((text) => unwrap(parseCell(rules, text)));
  const answered = answerShots(rules, layout, cells);
  return { hidden: ownPicture(rules, layout, answered), seen: enemyPicture(rules, answered) };
}
