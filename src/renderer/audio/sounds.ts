import { bell, blast, drum, horns, later, ring, type Cue, type Patch, type Voice } from './voices';
import { WEAPON_PATCHES } from './weapon-sounds';

/** One blast for each cell, then the hull groans and the sea closes over it. */
function sinking({ length = 3 }: Cue): Voice[] {
  const size = Math.min(length, 6);
  const groan = 190 - size * 20;
  const blasts = Array.from({ length: size }, (_, index) =>
    later(0.12 * (index + 1), blast(0.2 + index * 0.05, 0.5 + index * 0.14)),
  );
  const bubbles = Array.from({ length: size * 2 }, (_, index): Voice => {
    const hertz = 260 + ((index * 7) % 5) * 70;
    const delay = 0.55 + size * 0.06 + index * 0.11;
    return { wave: 'sine', hertz: [hertz, hertz * 2], seconds: 0.12, gain: 0.07, delay };
  });
  const seconds = 0.7 + size * 0.3;
  return [
    ...blasts.flat(),
    ...later(0.15 + size * 0.1, [
      { wave: 'brass', hertz: [groan, groan * 0.5], seconds, gain: 0.08, swell: [0.2, 0.5] },
      { wave: 'hiss', hertz: [1500, 260], seconds, gain: 0.2, swell: [0.4, 0.5] },
    ]),
    ...bubbles,
  ];
}

const PATCHES = {
  ...WEAPON_PATCHES,
  shot: {
    reverb: 0.3,
    voices: () => [
      { wave: 'rumble', hertz: [2400, 140], seconds: 0.35, gain: 0.35 },
      { wave: 'sine', hertz: [170, 48], seconds: 0.28, gain: 0.3 },
    ],
  },
  incoming: {
    reverb: 0.15,
    voices: ({ seconds = 0.3 }) => [
      { wave: 'sine', hertz: [2300, 950], seconds, gain: 0.09, swell: [0.6, 0.92] },
      { wave: 'hiss', hertz: [3000, 1200], seconds, gain: 0.06, swell: [0.8, 0.92] },
    ],
  },
  splash: {
    reverb: 0.2,
    voices: () => [
      { wave: 'sine', hertz: [380, 130], seconds: 0.16, gain: 0.16 },
      { wave: 'hiss', hertz: [800, 2600], seconds: 0.9, gain: 0.36, swell: [0.05, 0.2] },
      { wave: 'sine', hertz: [600, 1300], seconds: 0.09, gain: 0.04, delay: 0.22 },
    ],
  },
  /** The player's shell strikes: a bright crack, and a crackle of fire. */
  hit: {
    reverb: 0.45,
    voices: () => [
      { wave: 'hiss', hertz: [5200, 1100], seconds: 0.5, gain: 0.6 },
      ...blast(0.42, 1.2),
      ...[0.14, 0.23, 0.35].map((delay): Voice => {
        return { wave: 'hiss', hertz: [3800, 2600], seconds: 0.1, gain: 0.2, delay };
      }),
    ],
  },
  /** The player's own hull is struck: a deep thud, and ringing steel. */
  struck: {
    reverb: 0.2,
    voices: () => [
      { wave: 'rumble', hertz: [520, 50], seconds: 1.2, gain: 0.7, swell: [0.005, 0.12] },
      { wave: 'sine', hertz: [82, 30], seconds: 0.8, gain: 0.35 },
      ...ring(233, 1.6, 0.24, [1.47, 2.09, 2.76, 3.93]),
    ],
  },
  sinking: { reverb: 0.4, voices: sinking },
  /** A klaxon. It waits for the sinking that leaves a fleet with one ship. */
  alarm: {
    reverb: 0.3,
    voices: () =>
      [0.9, 1.35, 1.8].map((delay) => ({
        wave: 'brass',
        hertz: [370, 620],
        seconds: 0.36,
        gain: 0.19,
        delay,
        swell: [0.15, 0.85],
      })),
  },
  wave: {
    reverb: 0,
    voices: () => [
      { wave: 'rumble', hertz: [620, 260], seconds: 7, gain: 0.14, swell: [0.3, 0.5] },
      { wave: 'hiss', hertz: [900, 2600], seconds: 5, gain: 0.035, delay: 1.4, swell: [0.2, 0.35] },
    ],
  },
  lift: {
    reverb: 0.1,
    voices: () => [{ wave: 'triangle', hertz: [420, 760], seconds: 0.12, gain: 0.16 }],
  },
  place: {
    reverb: 0.15,
    voices: () => [
      { wave: 'triangle', hertz: [260, 110], seconds: 0.18, gain: 0.28 },
      { wave: 'hiss', hertz: [700, 1700], seconds: 0.35, gain: 0.1, swell: [0.15, 0.2] },
    ],
  },
  right: { reverb: 0.3, voices: () => [...bell(19, 0, 0.5), ...bell(24, 0.1, 0.9)] },
  /** Two strokes of a ship's bell, for news from a friend. */
  hail: { reverb: 0.3, voices: () => [...bell(19, 0, 0.5), ...bell(19, 0.22, 0.9)] },
  wrong: {
    reverb: 0.1,
    voices: () => [...horns([-5], 0, 0.14, 0.1), ...horns([-9], 0.14, 0.28, 0.1)],
  },
  /** A bugle call in C, and then the chords of A flat, B flat and C over drums and a cymbal. */
  fanfare: {
    reverb: 0.5,
    tune: true,
    voices: () => [
      ...[7, 7, 7].flatMap((note, index) => horns([note], index * 0.12, 0.11)),
      ...horns([0, 4, 7, 12], 0.36, 0.5, 0.22),
      ...horns([-4, 3, 8, 12], 0.84, 0.36, 0.22),
      ...horns([-2, 5, 10, 14], 1.2, 0.36, 0.24),
      ...horns([-12, 0, 7, 12, 16, 19], 1.56, 1.7, 0.3),
      ...[0.36, 0.84, 1.2, 1.44, 1.56].flatMap((delay) => drum(delay, 0.2)),
      { wave: 'hiss', hertz: [7500, 5000], seconds: 2, gain: 0.12, delay: 1.56 },
    ],
  },
  promotion: {
    reverb: 0.6,
    tune: true,
    voices: () => [
      ...[12, 16, 19, 24, 28].flatMap((note, index) => bell(note, index * 0.08, 0.7)),
      ...bell(31, 0.44, 1.8),
      ...horns([7, 12, 16], 0.44, 1.2, 0.12),
    ],
  },
  defeat: {
    reverb: 0.5,
    tune: true,
    voices: () => [
      ...horns([-5, 3], 0, 0.5, 0.12),
      ...horns([-7, 2], 0.48, 0.5, 0.12),
      ...horns([-12, -9, -5, 0], 0.96, 1.6, 0.15),
      ...drum(0.96, 0.16),
    ],
  },
} satisfies Record<string, Patch>;

export type { Cue };
export type Sound = keyof typeof PATCHES;

export const SOUNDS: Record<Sound, Patch> = PATCHES;
