// Every sound is a few voices, each a sweep of a tone or of filtered noise that dies away.
import { random } from './random';

interface Voice {
  readonly wave: OscillatorType | 'rumble' | 'hiss';
  /** The pitch of a tone, or the cut-off of noise, at the start and the end. */
  readonly hertz: readonly [number, number];
  readonly seconds: number;
  readonly gain: number;
  readonly delay?: number;
}

const tune = (pitches: readonly number[], step: number): Voice[] =>
  pitches.map((pitch, index) => ({
    wave: 'triangle',
    hertz: [pitch, pitch],
    seconds: index === pitches.length - 1 ? 1.4 : step * 2.5,
    gain: 0.3,
    delay: index * step,
  }));

const SOUNDS = {
  shot: [
    { wave: 'rumble', hertz: [1800, 120], seconds: 0.3, gain: 0.5 },
    { wave: 'sine', hertz: [150, 45], seconds: 0.25, gain: 0.5 },
  ],
  splash: [
    { wave: 'hiss', hertz: [900, 2800], seconds: 0.55, gain: 0.3 },
    { wave: 'sine', hertz: [420, 140], seconds: 0.14, gain: 0.2 },
  ],
  explosion: [
    { wave: 'rumble', hertz: [3200, 70], seconds: 1, gain: 0.6 },
    { wave: 'sine', hertz: [95, 30], seconds: 0.7, gain: 0.4 },
  ],
  sinking: [
    { wave: 'rumble', hertz: [2600, 50], seconds: 2, gain: 0.6 },
    { wave: 'sawtooth', hertz: [110, 38], seconds: 1.7, gain: 0.1, delay: 0.2 },
    { wave: 'hiss', hertz: [1500, 300], seconds: 1.3, gain: 0.2, delay: 0.6 },
  ],
  win: tune([392, 523.3, 659.3, 784, 659.3, 784], 0.14),
  loss: tune([329.6, 293.7, 261.6, 196], 0.32),
} satisfies Record<string, Voice[]>;

export type Sound = keyof typeof SOUNDS;

const SILENCE = 0.0001;
const ATTACK_SECONDS = 0.008;
const NOISE_SECONDS = 2;

let output: { context: AudioContext; noise: AudioBuffer } | undefined;
let voicesSounding = 0;
let switching = Promise.resolve();

function createOutput(): NonNullable<typeof output> {
  const context = new AudioContext();
  const noise = context.createBuffer(1, context.sampleRate * NOISE_SECONDS, context.sampleRate);
  const samples = Float32Array.from({ length: noise.length }, () => random.fraction() * 2 - 1);
  noise.copyToChannel(samples, 0);
  return { context, noise };
}

/**
 * A running context keeps the processor busy even in silence. Each change waits for the last,
 * because a context that is suspended while it is still resuming never sounds again.
 */
function runOnlyWhileSounding(context: AudioContext): void {
  const change = (): Promise<void> => (voicesSounding > 0 ? context.resume() : context.suspend());
  switching = switching.then(change, change);
}

function playVoice(voice: Voice, volume: number): void {
  const { context, noise } = (output ??= createOutput());
  const start = context.currentTime + (voice.delay ?? 0);
  const end = start + voice.seconds;

  const envelope = new GainNode(context, { gain: SILENCE });
  envelope.gain.setValueAtTime(SILENCE, start);
  envelope.gain.exponentialRampToValueAtTime(voice.gain * volume, start + ATTACK_SECONDS);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  envelope.connect(context.destination);

  let source: AudioScheduledSourceNode;
  let swept: OscillatorNode | BiquadFilterNode;
  if (voice.wave === 'rumble' || voice.wave === 'hiss') {
    source = new AudioBufferSourceNode(context, { buffer: noise });
    swept = new BiquadFilterNode(context, { type: voice.wave === 'hiss' ? 'bandpass' : 'lowpass' });
    source.connect(swept);
  } else {
    source = swept = new OscillatorNode(context, { type: voice.wave });
  }
  swept.frequency.setValueAtTime(voice.hertz[0], start);
  swept.frequency.exponentialRampToValueAtTime(voice.hertz[1], end);
  swept.connect(envelope);

  if (voicesSounding++ === 0) runOnlyWhileSounding(context);
  source.onended = (): void => {
    for (const node of [source, swept, envelope]) node.disconnect();
    if (--voicesSounding === 0) runOnlyWhileSounding(context);
  };
  source.start(start);
  source.stop(end);
}

/** `volume` runs from 0 to 1. */
export function synthesize(sound: Sound, volume: number): void {
  for (const voice of SOUNDS[sound]) playVoice(voice, volume ** 2);
}
