// The Voyage, in order. After changing a mission, check it with `npm run bench -- voyage`.
import { PLAYER } from '../game/sides';
import { CLASSIC, QUICK, type Rules, type ShipClass } from '../rules/rules';
import type { WeaponName } from '../rules/weapons';
import type { Mission } from './mission';

const CARRIER: ShipClass = { name: 'Aircraft Carrier', length: 5 };
const BATTLESHIP: ShipClass = { name: 'Battleship', length: 4 };
const SUBMARINE: ShipClass = { name: 'Submarine', length: 3 };
const DESTROYER: ShipClass = { name: 'Destroyer', length: 3 };
const PATROL: ShipClass = { name: 'Patrol Boat', length: 2 };

const armed = (ship: ShipClass, weapon: WeaponName): ShipClass => ({ ...ship, weapon });

/** The player places this fleet on an open 8×8 sea several times, so the last Admiral has seen it. */
const FLOTILLA = [BATTLESHIP, SUBMARINE, DESTROYER, PATROL];

/** A board, drawn row by row with # for an island. */
function chart(drawing: string): Pick<Rules, 'size' | 'islands'> {
  const rows = drawing.trim().split(/\s+/);
  const islands = rows
    .flatMap((row) => row.split(''))
    .flatMap((mark, cell) => (mark === '#' ? [cell] : []));
  return { size: rows.length, islands };
}

const SKERRIES = chart(`
  ..#.....
  .##..##.
  #....#..
  ...#.#..
  .###....
  ...#..##
  ##....#.
  .#..#.#.`);

const SOUND = chart(`
  ....#....
  ....#....
  .#.......
  ......#..
  .........
  ..#......
  .......#.
  ....#....
  ....#....`);

const HARBOUR = chart(`
  ##...##
  #.....#
  .......
  .......
  #.....#
  #.....#
  ###.###`);

const FJORDS = chart(`
  ..#..#..
  ..#..#..
  ..#.....
  ........
  ........
  .....#..
  ..#..#..
  ..#..#..`);

const ATOLL = chart(`
  #......#
  ...##...
  ........
  .#....#.
  .#....#.
  ........
  ...#.#..
  #......#`);

const CAPE = chart(`
  ###......
  ##.......
  #........
  .........
  .........
  ......##.
  .....##..
  .........
  .........`);

const rules = (changes: Partial<Rules>): Rules => ({ ...CLASSIC, name: 'Voyage', ...changes });

/** The enemy holds its fire, and the player has only so many turns. */
const within = (turns: number): Pick<Rules, 'objective'> => ({
  objective: { kind: 'sink', within: turns, unopposed: true },
});

const USUAL = { level: 'cadet', first: PLAYER, playerPlaces: false } as const;

export const MISSIONS: readonly Mission[] = [
  {
    ...USUAL,
    id: 'first-shot',
    sea: 1,
    rules: QUICK,
    guided: true,
    mark: { kind: 'turns', turns: 22 },
    skill: { kind: 'no-wasted-shot' },
  },
  {
    ...USUAL,
    id: 'wake',
    sea: 1,
    rules: rules({ size: 7, fleet: [CARRIER, BATTLESHIP], ...within(30) }),
    mark: { kind: 'turns', turns: 20 },
    skill: { kind: 'aim', least: 0.7 },
  },
  {
    ...USUAL,
    id: 'hide-and-seek',
    sea: 1,
    rules: rules({ size: 8, fleet: [CARRIER, BATTLESHIP], playerFleet: FLOTILLA }),
    level: 'lieutenant',
    playerPlaces: true,
    mark: { kind: 'afloat', ships: 2 },
    skill: { kind: 'no-blunder' },
  },
  {
    ...USUAL,
    id: 'minnows',
    sea: 1,
    rules: rules({ size: 7, fleet: [PATROL, PATROL, PATROL], ...within(39) }),
    mark: { kind: 'turns', turns: 28 },
    skill: { kind: 'aim', least: 0.8 },
  },
  {
    ...USUAL,
    id: 'open-sea',
    sea: 1,
    rules: CLASSIC,
    playerPlaces: true,
    mark: { kind: 'turns', turns: 54 },
    skill: { kind: 'aim', least: 0.75 },
  },

  {
    ...USUAL,
    id: 'skerries',
    sea: 2,
    rules: rules({
      ...SKERRIES,
      fleet: [BATTLESHIP, BATTLESHIP, DESTROYER],
      playerFleet: FLOTILLA,
    }),
    level: 'lieutenant',
    mark: { kind: 'turns', turns: 17 },
    skill: { kind: 'no-wasted-shot' },
  },
  {
    ...USUAL,
    id: 'leviathan',
    sea: 2,
    rules: rules({ ...SOUND, fleet: [CARRIER], ...within(21) }),
    mark: { kind: 'turns', turns: 11 },
    skill: { kind: 'aim', least: 0.85 },
  },
  {
    ...USUAL,
    id: 'wide-berth',
    sea: 2,
    rules: rules({
      size: 6,
      fleet: [BATTLESHIP, DESTROYER, PATROL, PATROL],
      touching: false,
      ...within(26),
    }),
    mark: { kind: 'turns', turns: 19 },
    skill: { kind: 'aim', least: 0.85 },
  },
  {
    ...USUAL,
    id: 'broadside',
    sea: 2,
    rules: rules({
      size: 8,
      fleet: [BATTLESHIP, SUBMARINE, DESTROYER],
      playerFleet: FLOTILLA,
      turn: 'salvo',
    }),
    level: 'lieutenant',
    playerPlaces: true,
    mark: { kind: 'afloat', ships: 3 },
    skill: { kind: 'aim', least: 0.8 },
  },
  {
    ...USUAL,
    id: 'harbour',
    sea: 2,
    rules: rules({ ...HARBOUR, fleet: FLOTILLA, ...within(24) }),
    habit: 'huddle',
    mark: { kind: 'turns', turns: 19 },
    skill: { kind: 'aim', least: 0.85 },
  },

  {
    ...USUAL,
    id: 'fjords',
    sea: 3,
    rules: rules({
      ...FJORDS,
      fleet: [CARRIER, BATTLESHIP, BATTLESHIP],
      playerFleet: [armed(DESTROYER, 'charges')],
      ...within(16),
    }),
    mark: { kind: 'turns', turns: 13 },
    skill: { kind: 'aim', least: 0.7 },
  },
  {
    ...USUAL,
    id: 'echoes',
    sea: 3,
    rules: rules({
      size: 9,
      fleet: [SUBMARINE],
      playerFleet: [armed(PATROL, 'sonar')],
      ...within(13),
    }),
    mark: { kind: 'turns', turns: 9 },
    skill: { kind: 'aim', least: 0.9 },
  },
  {
    ...USUAL,
    id: 'convoy',
    sea: 3,
    rules: rules({
      size: 10,
      fleet: [CARRIER, BATTLESHIP],
      playerFleet: [armed(SUBMARINE, 'torpedo')],
    }),
    level: 'lieutenant',
    playerPlaces: true,
    mark: { kind: 'turns', turns: 17 },
    skill: { kind: 'aim', least: 0.8 },
  },
  {
    ...USUAL,
    id: 'atoll',
    sea: 3,
    rules: rules({
      ...ATOLL,
      fleet: [PATROL, PATROL, PATROL],
      playerFleet: [armed(CARRIER, 'strike')],
      ...within(19),
    }),
    mark: { kind: 'turns', turns: 15 },
    skill: { kind: 'aim', least: 0.9 },
  },
  {
    ...USUAL,
    id: 'thunder',
    sea: 3,
    rules: rules({ size: 8, fleet: [armed(BATTLESHIP, 'barrage'), SUBMARINE, DESTROYER, PATROL] }),
    level: 'lieutenant',
    playerPlaces: true,
    mark: { kind: 'afloat', ships: 2 },
    skill: { kind: 'no-blunder' },
  },

  {
    ...USUAL,
    id: 'smugglers',
    sea: 4,
    rules: rules({ ...CAPE, fleet: [BATTLESHIP, DESTROYER, PATROL] }),
    level: 'captain',
    habit: 'coast',
    playerPlaces: true,
    mark: { kind: 'turns', turns: 19 },
    skill: { kind: 'aim', least: 0.8 },
  },
  {
    ...USUAL,
    id: 'lone-wolves',
    sea: 4,
    rules: rules({ size: 8, fleet: [BATTLESHIP, SUBMARINE, PATROL], ...within(27) }),
    habit: 'apart',
    mark: { kind: 'turns', turns: 19 },
    skill: { kind: 'no-blunder' },
  },
  {
    ...USUAL,
    id: 'clockwork',
    sea: 4,
    rules: rules({
      size: 8,
      fleet: [CARRIER, ...FLOTILLA],
      playerFleet: FLOTILLA,
      turn: 'salvo',
      objective: { kind: 'survive', turns: 12 },
    }),
    level: 'captain',
    habit: 'pattern',
    playerPlaces: true,
    mark: { kind: 'afloat', ships: 2 },
    skill: { kind: 'aim', least: 0.8 },
  },
  {
    ...USUAL,
    id: 'flagship',
    sea: 4,
    rules: rules({
      size: 9,
      fleet: [CARRIER, SUBMARINE, DESTROYER, PATROL, PATROL],
      playerFleet: [DESTROYER],
      namesHits: true,
      objective: { kind: 'sink', ship: CARRIER.name },
    }),
    level: 'captain',
    playerPlaces: true,
    mark: { kind: 'turns', turns: 14 },
    skill: { kind: 'no-wasted-shot' },
  },
  {
    ...USUAL,
    id: 'admiral',
    sea: 4,
    rules: rules({
      size: 8,
      fleet: [CARRIER, BATTLESHIP, SUBMARINE, DESTROYER],
      playerFleet: FLOTILLA,
    }),
    level: 'admiral',
    habit: 'watched',
    playerPlaces: true,
    mark: { kind: 'turns', turns: 33 },
    skill: { kind: 'aim', least: 0.85 },
  },
];
