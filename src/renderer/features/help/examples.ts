import { answerAttack, answerShots } from '../../../core/game/referee';
import { unwrap } from '../../../core/result';
import { parseCell, parsePlacement } from '../../../core/rules/coordinates';
import type { Layout } from '../../../core/rules/placement';
import {
  ARSENAL,
  BATTLE_BOATS,
  BATTLE_BOATS_MIXED,
  CLASSIC,
  QUICK,
  SALVO,
  SEA_BATTLE,
  type Rules,
} from '../../../core/rules/rules';
import type { Observation } from '../../../core/rules/shots';
import { areaOf } from '../../../core/rules/weapons';
import type { Label } from '../../../locales/translate';
import { enemyPicture, ownPicture, type Picture } from '../../board/picture';

export interface Guide {
  readonly rules: Rules;
  readonly points: readonly Label[];
  /** The example: a fleet and the shots at it, as a player would type them, and what happened. */
  readonly fleet: string;
  readonly shots: string;
  /** Where sonar was used before them. */
  readonly sonar?: string;
  readonly story: Label;
}

export const GUIDES: readonly Guide[] = [
  {
    rules: QUICK,
    points: ['guide.quick-board', 'guide.quick-fleet', 'guide.classic-turn'],
    fleet: 'B2h D6v E2h',
    shots: 'A5 E2 E3 B4',
    story: 'guide.quick-example',
  },
  {
    rules: CLASSIC,
    points: ['guide.classic-board', 'guide.classic-fleet', 'guide.classic-turn'],
    fleet: 'I2h B9v D2v G5h C5h',
    shots: 'B3 E7 C5 C6 I4',
    story: 'guide.classic-example',
  },
  {
    rules: ARSENAL,
    points: [
      'guide.arsenal-board',
      'guide.arsenal-points',
      'guide.arsenal-aim',
      'guide.arsenal-loss',
    ],
    fleet: 'I2h B9v D2v G5h C5h',
    sonar: 'H3',
    shots: 'B3 E7 C4 C5 C6',
    story: 'guide.arsenal-example',
  },
  {
    rules: BATTLE_BOATS,
    points: ['guide.battle-boats-board', 'guide.battle-boats-fleet', 'guide.battle-boats-turn'],
    fleet: 'F2 B6 D4 G7 H4',
    shots: 'B3 F6 D4',
    story: 'guide.battle-boats-example',
  },
  {
    rules: BATTLE_BOATS_MIXED,
    points: [
      'guide.battle-boats-mixed-board',
      'guide.battle-boats-mixed-fleet',
      'guide.battle-boats-mixed-turn',
    ],
    fleet: 'D2h B5v F7h H4 D5',
    shots: 'B3 E2 B5 B6',
    story: 'guide.battle-boats-mixed-example',
  },
  {
    rules: SALVO,
    points: ['guide.salvo-board', 'guide.salvo-turn', 'guide.salvo-answers'],
    fleet: 'B2v H4h B7h D9v E4h',
    shots: 'C4 G7 J2 E5 H6',
    story: 'guide.salvo-example',
  },
  {
    rules: SEA_BATTLE,
    points: ['guide.sea-battle-board', 'guide.sea-battle-fleet', 'guide.sea-battle-turn'],
    fleet: 'A1h J1v A8v D4h G7v D10h G2 A5 J6 I10',
    shots: 'D4 E4 G7 H7',
    story: 'guide.sea-battle-example',
  },
  {
    rules: {
      ...CLASSIC,
      name: 'House rules',
      size: 6,
      namesHits: true,
      islands: [20, 25, 26],
      fleet: [
        { name: 'Cruiser', length: 4 },
        { name: 'Submarine', length: 2 },
        { name: 'Boat', length: 1 },
      ],
    },
    points: [
      'guide.house-rules-board',
      'guide.house-rules-choices',
      'guide.house-rules-weapons',
      'guide.house-rules-islands',
    ],
    fleet: 'B2h D5v F1',
    shots: 'B3 D2',
    story: 'guide.house-rules-example',
  },
];

/** What every game needs. */
export const BASICS: readonly [title: Label, text: Label][] = [
  ['help.placing-title', 'help.placing'],
  ['help.firing-title', 'help.firing'],
  ['help.hints-title', 'help.hints'],
];

/** Ways to play that suit any rules, and need no picture. */
export const TIPS: readonly [title: Label, text: Label][] = [
  ['help.two-players-title', 'help.two-players'],
  ['help.friends-title', 'help.friends'],
  ['help.challenges-title', 'help.challenges'],
  ['help.letters-title', 'help.letters'],
];

function scanAt(rules: Rules, layout: Layout, centre: string): Observation[] {
  const use = { weapon: 'sonar', cell: unwrap(parseCell(rules, centre)) } as const;
  return answerAttack(rules, layout, { ...use, cells: areaOf(rules.size, use) }, []);
}

/** The example as its owner sees it, and as the side firing at it does. */
export function drawGuide({ rules, fleet, sonar, shots }: Guide): {
  hidden: Picture;
  seen: Picture;
} {
  const layout = fleet.split(' ').map((text) => unwrap(parsePlacement(rules, text, 1)));
  const cells = shots.split(' ').map((text) => unwrap(parseCell(rules, text)));
  const scans = sonar ? scanAt(rules, layout, sonar) : [];
  const answered = [...scans, ...answerShots(rules, layout, cells)];
  return { hidden: ownPicture(rules, layout, answered), seen: enemyPicture(rules, answered) };
}
