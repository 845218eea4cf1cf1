import type { Random } from '../../core/random';
import { SOUNDS, type Sound } from './sounds';
import type { Cue, Voice } from './voices';

const SILENCE = 0.0005;
const ATTACK_SECONDS = 0.006;
const FADE_SECONDS = 0.25;
const NOISE_SECONDS = 2;
const REVERB_SECONDS = 0.8;
/** How far into a tune's last note the next tune may begin. */
const TUNE_GAP_SECONDS = 0.9;
const PAN = { left: -0.6, right: 0.6 };

/** Plays sounds on any audio context, through reverb and a limiter that stops them from clipping. */
export class Synthesizer {
  readonly #noise: AudioBuffer;
  readonly #reverb: ConvolverNode;
  readonly #limiter: DynamicsCompressorNode;
  readonly #output: GainNode;
  #nextTune = 0;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly random: Random,
  ) {
    this.#noise = this.#noiseBuffer(1, NOISE_SECONDS, () => 1);
    const buffer = this.#noiseBuffer(2, REVERB_SECONDS, (passed) => (1 - passed) ** 3);
    this.#reverb = new ConvolverNode(context, { buffer });
    this.#limiter = new DynamicsCompressorNode(context, {
      threshold: -9,
      knee: 3,
      ratio: 20,
      attack: 0.001,
    });
    this.#output = new GainNode(context);
    this.#reverb.connect(this.#limiter).connect(this.#output).connect(context.destination);
  }

  /** From 0 to 1. */
  set volume(volume: number) {
    this.#output.gain.value = volume ** 2;
  }

  /** Calls `onend` once the sound and its echo have died away. */
  play(sound: Sound, cue: Cue, onend?: () => void): void {
    const { context } = this;
    const { reverb, tune } = SOUNDS[sound];
    const voices = SOUNDS[sound].voices(cue);
    const start = Math.max(context.currentTime, tune ? this.#nextTune : 0);
    if (tune)
      this.#nextTune = start + Math.max(...voices.map(({ delay = 0 }) => delay)) + TUNE_GAP_SECONDS;

    const level = new GainNode(context, { gain: this.#vary(0.1) });
    const panner = new StereoPannerNode(context, { pan: cue.side ? PAN[cue.side] : 0 });
    const send = new GainNode(context, { gain: reverb });
    level.connect(panner).connect(this.#limiter);
    if (reverb > 0) panner.connect(send).connect(this.#reverb);
    const transpose = tune ? 1 : this.#vary(0.07);
    const ends = voices.map((voice) => this.#playVoice(voice, start, transpose, level));

    // A silent source keeps time by the audio clock, which stands still until the speaker wakes.
    const timer = new ConstantSourceNode(context, { offset: 0 });
    const fadeOut = (): void => {
      level.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 5);
      timer.stop(context.currentTime + FADE_SECONDS + REVERB_SECONDS);
    };
    timer.connect(level);
    timer.onended = (): void => {
      cue.signal?.removeEventListener('abort', fadeOut);
      for (const node of [timer, level, panner, send]) node.disconnect();
      onend?.();
    };
    timer.start();
    timer.stop(Math.max(...ends) + REVERB_SECONDS);
    cue.signal?.addEventListener('abort', fadeOut);
  }

  /** Returns the time at which it ends. */
  #playVoice(voice: Voice, soundStart: number, transpose: number, output: AudioNode): number {
    const { context } = this;
    const { wave, seconds, gain, delay = 0 } = voice;
    const [start, end] = [soundStart + delay, soundStart + delay + seconds];
    const [from, to] = [voice.hertz[0] * transpose, voice.hertz[1] * transpose];
    const [rise, hold] = voice.swell ?? [ATTACK_SECONDS / seconds, ATTACK_SECONDS / seconds];
    const sweep = (frequency: AudioParam): void => {
      frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
    };

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + rise * seconds)
      .setValueAtTime(gain, start + hold * seconds)
      .exponentialRampToValueAtTime(SILENCE, end);
    envelope.connect(output);

    if (wave === 'rumble' || wave === 'hiss') {
      const noise = new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
      const filter = createFilter(context, wave === 'hiss' ? 'bandpass' : 'lowpass');
      sweep(filter.frequency);
      noise.connect(filter).connect(envelope);
      noise.start(start, this.random.fraction() * NOISE_SECONDS);
      noise.stop(end);
      return end;
    }

    const tone = new OscillatorNode(context, {
      type: wave === 'brass' ? 'sawtooth' : wave,
      detune: (this.random.fraction() - 0.5) * 10,
    });
    sweep(tone.frequency);
    if (wave === 'brass') {
      const filter = createFilter(context, 'lowpass');
      filter.frequency
        .setValueAtTime(from * 1.5, start)
        .exponentialRampToValueAtTime(from * 7, start + 0.06)
        .exponentialRampToValueAtTime(to * 3, end);
      tone.connect(filter).connect(envelope);
    } else tone.connect(envelope);
    tone.start(start);
    tone.stop(end);
    return end;
  }

  /** A factor within `share` of 1. */
  #vary(share: number): number {
    return 1 + (this.random.fraction() * 2 - 1) * share;
  }

  /** White noise, as loud as `level` says for the share of it that has passed. */
  #noiseBuffer(channels: number, seconds: number, level: (passed: number) => number): AudioBuffer {
    const { sampleRate } = this.context;
    const buffer = this.context.createBuffer(channels, sampleRate * seconds, sampleRate);
    for (let channel = 0; channel < channels; channel++) {
      const samples = buffer.getChannelData(channel);
      for (let index = 0; index < samples.length; index++)
        samples[index] = (this.random.fraction() * 2 - 1) * level(index / samples.length);
    }
    return buffer;
  }
}

/** Its sweep is worked out once a block, which costs far less than once a sample. */
function createFilter(context: BaseAudioContext, type: BiquadFilterType): BiquadFilterNode {
  const filter = new BiquadFilterNode(context, { type });
  filter.frequency.automationRate = 'k-rate';
  return filter;
}
