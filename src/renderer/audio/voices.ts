// Every sound is a few voices, each a sweep of a tone or of filtered noise that dies away.

export interface Voice {
  /** `brass` is a sawtooth whose filter opens as it is blown. `rumble` and `hiss` are noise. */
  readonly wave: 'sine' | 'triangle' | 'brass' | 'rumble' | 'hiss';
  /** The pitch of a tone, or the cut-off of noise, at the start and the end. */
  readonly hertz: readonly [number, number];
  readonly seconds: number;
  readonly gain: number;
  readonly delay?: number;
  /** The shares of its length after which it is at its loudest, and begins to fade. */
  readonly swell?: readonly [number, number];
}

/** What a sound may depend on. */
export interface Cue {
  /** Where its board is. Without one it comes from the middle. */
  readonly side?: 'left' | 'right';
  /** A ship's length, in cells. */
  readonly length?: number;
  /** How long a shell is in the air, or a weapon is at work. */
  readonly seconds?: number;
  /** Fades it out early. */
  readonly signal?: AbortSignal;
}

export interface Patch {
  readonly voices: (cue: Cue) => Voice[];
  /** The share of it that echoes. */
  readonly reverb: number;
  /** A tune stays in key, and waits for the one before it. */
  readonly tune?: boolean;
}

/** Equal temperament, in semitones from middle C. */
const pitch = (semitones: number): [number, number] => {
  const hertz = 261.63 * 2 ** (semitones / 12);
  return [hertz, hertz];
};

export const later = (delay: number, voices: Voice[]): Voice[] =>
  voices.map((voice) => ({ ...voice, delay: delay + (voice.delay ?? 0) }));

/** A struck bar, whose overtones are out of tune with it and die first. */
export const ring = (hertz: number, seconds: number, gain: number, overtones: number[]): Voice[] =>
  [1, ...overtones].map((ratio, index) => ({
    wave: 'sine',
    hertz: [hertz * ratio, hertz * ratio],
    seconds: seconds / (1 + index * 0.5),
    gain: gain / (1 + index),
  }));

export const bell = (note: number, delay: number, seconds: number): Voice[] =>
  later(delay, ring(pitch(note)[0], seconds, 0.15, [2, 3.01, 4.2]));

export const horns = (notes: number[], delay: number, seconds: number, gain = 0.17): Voice[] =>
  notes.map((note) => ({
    wave: 'brass',
    hertz: pitch(note),
    seconds,
    gain: gain / Math.sqrt(notes.length),
    delay,
    swell: [0.025 / seconds, 0.6],
  }));

export const drum = (delay: number, gain: number): Voice[] =>
  later(delay, [
    { wave: 'sine', hertz: [105, 62], seconds: 0.7, gain },
    { wave: 'rumble', hertz: [900, 150], seconds: 0.2, gain },
  ]);

export const blast = (gain: number, seconds: number): Voice[] => [
  { wave: 'rumble', hertz: [4200, 110], seconds, gain, swell: [0.005, 0.12] },
  { wave: 'sine', hertz: [125, 38], seconds: seconds * 0.7, gain: gain * 0.6 },
];
