// A weapon's sound lasts as long as its animation. Its hits and misses sound as a shell's do.
import { horns, later, ring, type Cue, type Patch, type Voice } from './voices';

const USUAL_SECONDS = 1.5;
const PING_HERTZ = 1180;

const bubbles = (count: number, seconds: number, gain: number): Voice[] =>
  Array.from({ length: count }, (_, index) => {
    const hertz = 300 + ((index * 7) % 5) * 110;
    const delay = (index * seconds) / count;
    return { wave: 'sine', hertz: [hertz, hertz * 1.9], seconds: 0.11, gain, delay };
  });

/** Three engines, a little out of tune, rise as they dive and drop as they pass. */
const strike = ({ seconds = USUAL_SECONDS }: Cue): Voice[] => [
  ...[118, 125, 177].flatMap((hertz): Voice[] => [
    {
      wave: 'brass',
      hertz: [hertz, hertz * 1.35],
      seconds: seconds * 0.6,
      gain: 0.09,
      swell: [0.75, 0.85],
    },
    {
      wave: 'brass',
      hertz: [hertz * 1.33, hertz * 0.75],
      seconds: seconds * 0.8,
      gain: 0.09,
      delay: seconds * 0.48,
      swell: [0.05, 0.45],
    },
  ]),
  { wave: 'hiss', hertz: [2200, 600], seconds: seconds * 1.2, gain: 0.12, swell: [0.4, 0.55] },
];

/** Nine guns, one after another, over their own thunder. */
const barrage = ({ seconds = USUAL_SECONDS }: Cue): Voice[] => [
  ...Array.from({ length: 9 }, (_, gun) =>
    later(gun * 0.075 * seconds, [
      { wave: 'rumble', hertz: [2600 - (gun % 3) * 500, 130], seconds: 0.3, gain: 0.36 },
      { wave: 'sine', hertz: [150 - (gun % 3) * 18, 44], seconds: 0.24, gain: 0.26 },
    ]),
  ).flat(),
  { wave: 'rumble', hertz: [240, 60], seconds: seconds * 1.1, gain: 0.4, swell: [0.3, 0.6] },
];

/** A thump of air from the tube, and then a motor's whine in a stream of bubbles. */
const torpedo = ({ seconds = USUAL_SECONDS }: Cue): Voice[] => [
  { wave: 'sine', hertz: [190, 60], seconds: 0.25, gain: 0.3 },
  { wave: 'hiss', hertz: [4200, 900], seconds: 0.5, gain: 0.35, swell: [0.04, 0.2] },
  { wave: 'triangle', hertz: [420, 690], seconds, gain: 0.07, swell: [0.25, 0.8] },
  { wave: 'triangle', hertz: [434, 712], seconds, gain: 0.05, swell: [0.25, 0.8] },
  { wave: 'hiss', hertz: [600, 1400], seconds, gain: 0.13, swell: [0.3, 0.8] },
  ...later(seconds * 0.15, bubbles(10, seconds * 0.7, 0.04)),
];

/** Three drums plop in, and each goes off far down, with the highs lost in the water. */
const charges = ({ seconds = USUAL_SECONDS }: Cue): Voice[] =>
  [0, 0.13, 0.26].flatMap((share) => [
    ...later((share + 0.16) * seconds, [
      { wave: 'sine', hertz: [170, 520], seconds: 0.14, gain: 0.2 },
    ]),
    ...later((share + 0.36) * seconds, [
      { wave: 'sine', hertz: [95, 32], seconds: 0.7, gain: 0.3, swell: [0.03, 0.15] },
      { wave: 'rumble', hertz: [420, 70], seconds: 0.8, gain: 0.6, swell: [0.04, 0.2] },
      ...later(0.08, bubbles(3, 0.2, 0.06)),
    ]),
  ]);

const sonar = ({ seconds = USUAL_SECONDS }: Cue): Voice[] =>
  [0, 0.28, 0.56].flatMap((share, index) =>
    later(share * seconds, ring(PING_HERTZ, 0.9, 0.17 - index * 0.03, [1.006])),
  );

export const WEAPON_PATCHES = {
  strike: { reverb: 0.2, voices: strike },
  barrage: { reverb: 0.4, voices: barrage },
  torpedo: { reverb: 0.2, voices: torpedo },
  charges: { reverb: 0.35, voices: charges },
  sonar: { reverb: 0.9, voices: sonar },
  /** The ping comes back off steel: higher, hard and three times over. */
  contact: {
    reverb: 0.5,
    voices: () =>
      [0, 0.17, 0.34].flatMap((delay) => later(delay, ring(PING_HERTZ * 1.5, 0.5, 0.17, [1.5, 2]))),
  },
  /** Nothing comes back, and the tone sinks away. */
  clear: {
    reverb: 0.5,
    voices: () => [
      { wave: 'sine', hertz: [520, 300], seconds: 0.8, gain: 0.14, swell: [0.08, 0.3] },
      { wave: 'hiss', hertz: [900, 400], seconds: 0.8, gain: 0.07, swell: [0.3, 0.4] },
    ],
  },
  /** A clang, machinery that runs down, and two falling notes. */
  'weapon-lost': {
    reverb: 0.35,
    voices: () => [
      ...ring(415, 0.7, 0.16, [1.41, 2.3, 3.7]),
      { wave: 'triangle', hertz: [1100, 90], seconds: 1.1, gain: 0.13, swell: [0.03, 0.55] },
      ...horns([3], 0.2, 0.25, 0.11),
      ...horns([-3], 0.46, 0.7, 0.11),
    ],
  },
} satisfies Record<string, Patch>;
